"""A table: one game, the people round it, and what each of them may do."""
