"""The rules of Snorkeling: its cards, its events, and the state that they change."""
