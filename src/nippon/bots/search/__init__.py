"""Finding a turn: the candidates, their trees, and the built-in bots that use them."""
