"""`python -m nippon.server.openapi` prints the API's schema."""

import json

from nippon.server.asgi import create_api

if __name__ == "__main__":
    print(json.dumps(create_api().openapi(), indent=1))
