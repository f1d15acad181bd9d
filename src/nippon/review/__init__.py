"""Learning from a position or a game: hints, reviews and drills. Importing this loads no Numba."""
