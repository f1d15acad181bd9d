"""Hints, reviews and drills, as the server offers them."""
