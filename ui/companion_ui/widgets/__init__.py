"""The console’s controls, painted as pieces of the table."""
