"""What the network sees of a position: what the pieces do, and never which they are."""
