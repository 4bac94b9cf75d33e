"""What a game supplies: its rules, and optionally search, coaching and research."""
