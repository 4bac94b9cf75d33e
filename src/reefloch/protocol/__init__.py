"""The messages between a server and its clients. docs/protocol.md describes them."""

VERSION = 1
