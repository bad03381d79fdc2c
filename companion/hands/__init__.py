"""The web server for phones and `/tv`. Only `server` and `static_files` load aiohttp."""
