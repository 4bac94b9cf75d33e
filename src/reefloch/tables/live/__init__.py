"""Tables in memory: their viewers, bots and timers."""
