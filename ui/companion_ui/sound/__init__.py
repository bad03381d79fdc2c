"""The sounds of the stage, and the speaker that plays them."""
