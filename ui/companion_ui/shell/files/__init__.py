"""Actions on a campaign's file: backing up, copying, renaming, restoring, and their errors."""
