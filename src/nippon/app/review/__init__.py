"""Hints, reviews and drills, as a page is shown them."""
