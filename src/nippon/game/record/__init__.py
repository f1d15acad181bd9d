"""The record format: a game as text, in the forms that people type."""
