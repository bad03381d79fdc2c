"""Writing scenarios: drafts, pasted score sheets, the TOML writer and the user's library."""
