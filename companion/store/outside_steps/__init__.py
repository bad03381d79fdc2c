"""What a game keeps beside its steps, and undo spares."""
