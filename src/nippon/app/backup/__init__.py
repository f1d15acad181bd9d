"""Saving all that one person has, and adding it to what they have elsewhere."""
