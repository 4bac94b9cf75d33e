"""The messages between a server and its clients. docs/programming/protocol.md describes them."""

VERSION = 1
