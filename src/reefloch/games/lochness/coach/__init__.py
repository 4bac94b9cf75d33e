"""What the coach needs to speak about Loch Ness."""
