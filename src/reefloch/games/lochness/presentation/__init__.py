"""What a seat is shown of Loch Ness: positions, facts, and events as text."""
