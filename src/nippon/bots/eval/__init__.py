"""What a position is worth: its features, the network, and the hand-written evaluation."""
