"""What only a shared server has: joining a table, seat links, and who is watching."""
