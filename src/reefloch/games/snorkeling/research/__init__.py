"""What the adapters and balance studies need to know of Snorkeling."""
