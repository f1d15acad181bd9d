"""The game in a terminal: its pictures, its menus and its saved games."""
