"""Bots from outside: other programs, and Python functions."""
