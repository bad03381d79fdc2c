"""Scenarios: their model, their TOML files and the checks on them."""
