"""The page on which a campaign is copied in from paper."""
