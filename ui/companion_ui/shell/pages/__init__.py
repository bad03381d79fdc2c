"""What fills the console: home, a campaign, a new game, and play."""
