"""Balance studies: a designer's questions about a game, answered by playing it."""
