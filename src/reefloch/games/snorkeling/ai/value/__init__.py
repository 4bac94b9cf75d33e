"""The value network, which estimates a seat's chance of winning: its features, weights and training."""
