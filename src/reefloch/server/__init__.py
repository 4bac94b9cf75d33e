"""Tables over HTTP and WebSockets. docs/programming/architecture.md shows how the files fit together."""
