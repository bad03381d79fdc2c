"""The phones’ server. Nothing is imported here, so that only `server` pays for aiohttp."""
