"""The rules of Snorkeling."""
