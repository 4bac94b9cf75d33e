"""What the adapters and balance studies need of Loch Ness."""
