"""The score calculator for a real table."""
