"""What a page may ask, and the answers. No web framework, no SQL and no thread."""
