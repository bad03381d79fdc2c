"""The map: one renderer, the sheet on the stage, and an editor with a class for each tool."""
