"""What the coach needs to speak about Snorkeling."""
