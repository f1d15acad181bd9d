"""`nippon balance`: what wins when a bot plays itself, and whether a change to the game matters."""
