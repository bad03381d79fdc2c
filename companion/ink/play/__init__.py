"""A map in play: what the party sees from where it stands, and where tokens are drawn."""
