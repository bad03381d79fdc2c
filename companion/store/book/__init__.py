"""What the table writes, outside the steps."""
