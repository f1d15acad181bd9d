"""Plain values derived from the engine's state: the position, scores and events."""
