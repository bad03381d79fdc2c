"""The look of a lamplit games table: colours, type, materials and the pace of motion."""
