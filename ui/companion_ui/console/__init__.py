"""The laptop's controls in play, drawn from a game's `Sheet` and offers. They know no rule."""
