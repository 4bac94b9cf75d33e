"""The server's HTTP routes, WebSockets and request guards."""
