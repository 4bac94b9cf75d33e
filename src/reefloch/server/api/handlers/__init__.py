"""The handlers of the routes that only a server has. Their docstrings appear in /openapi.json."""
