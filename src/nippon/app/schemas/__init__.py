"""What travels between the server and the page, as the OpenAPI schema states it."""
