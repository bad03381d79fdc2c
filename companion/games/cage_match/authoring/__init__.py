"""Scenarios of your own: pasted sheets, drafts, the TOML writer and the shelf they are kept on."""
