"""The analysis board, and studies: trees of turns with comments and marks."""
