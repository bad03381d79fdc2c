"""Maps: one renderer, the item on the stage, the exports, and an editor with its tools."""
