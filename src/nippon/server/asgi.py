"""The FastAPI application."""

import warnings
from functools import cache, partial
from importlib import import_module

from fastapi import FastAPI, Request, Response
from pydantic.warnings import UnsupportedFieldAttributeWarning

from nippon.app.errors import RefusalError
from nippon.app.routes import ROUTES
from nippon.server import client, routes
from nippon.server.api_schema import REFUSALS, schema_of
from nippon.server.guard import Guard
from nippon.server.problems import answer_problems, response_to
from nippon.server.routes.app_routes import PREFIX, AppRoutes
from nippon.server.services import Services


def create_api() -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = FastAPI(
        title="Nippon",
        version="1",
        openapi_url="/api/openapi.json",
        docs_url=None,  # It would load from another site.
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        responses=REFUSALS,
    )
    own = [import_module(f"{routes.__name__}.{name}").router for name in routes.MODULES]
    # A route of the server's replaces the app's of the same name.
    replaced = {route.name for router in own for route in router.routes}
    kept = [route for route in ROUTES if route.handler.__name__ not in replaced]
    app.router.routes.insert(0, AppRoutes(kept))
    for router in own:
        app.include_router(router, prefix=PREFIX)
    answer_problems(app)
    app.openapi = cache(partial(schema_of, app, kept))  # type: ignore[method-assign]
    return app


def create_app(services: Services) -> FastAPI:
    # FastAPI hides this one only while it prepares a route, at the first request. Filters belong to
    # the whole process, and Numba, compiling in its thread, puts back the ones that it found.
    warnings.filterwarnings("ignore", category=UnsupportedFieldAttributeWarning)
    app = create_api()
    app.state.services = services
    app.router.lifespan_context = lambda _: services.running()
    app.add_middleware(Guard, services=services)

    async def page(request: Request, _: Exception) -> Response:
        """An address that no route has belongs to the page."""
        try:
            return await client.serve_page(request, services.config.client)
        except RefusalError as refusal:
            return response_to(refusal, request.headers)

    app.add_exception_handler(404, page)
    return app
