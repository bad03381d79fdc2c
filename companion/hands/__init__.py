"""The web server for phones and `/tv`. Only `server` and `socket` load aiohttp."""
