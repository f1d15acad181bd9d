"""The nine actions (A1 to A7), one rule a file."""
