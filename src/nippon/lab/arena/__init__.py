"""Matches between bots, with the seats rotated."""
