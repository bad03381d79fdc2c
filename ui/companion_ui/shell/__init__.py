"""The app's controller, pages, dialogs and file actions."""
