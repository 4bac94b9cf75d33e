"""Tables over HTTP and WebSockets. docs/architecture.md shows how the files fit together."""
