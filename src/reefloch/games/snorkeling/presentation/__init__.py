"""What a seat is shown of Snorkeling: positions, facts, and events as text."""
