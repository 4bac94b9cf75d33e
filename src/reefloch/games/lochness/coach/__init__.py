"""What the coach needs for hints and reviews of Loch Ness."""
