"""The rules of Loch Ness."""
