"""The HTTP and WebSocket server. Its routes are public; its Python names are not."""
