"""The app’s side of the phones: the host’s controls, and the pictures that are sent."""
