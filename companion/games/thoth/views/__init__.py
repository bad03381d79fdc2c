"""What the stage, the console, the phones and the chronicle are shown."""
