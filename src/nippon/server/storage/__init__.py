"""SQLite for one process, PostgreSQL for several. All of it blocks, so it runs in threads."""
