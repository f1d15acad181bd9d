"""The application: the guard, then the app's routes, then the server's own in FastAPI."""

import warnings
from functools import cache, partial
from importlib import import_module

from fastapi import APIRouter, FastAPI, Request, Response
from pydantic.warnings import UnsupportedFieldAttributeWarning
from starlette.types import ASGIApp

from nippon.app.errors import RefusalError
from nippon.app.routes import ROUTES
from nippon.app.routes.router import Route
from nippon.server import client, routes
from nippon.server.api_schema import REFUSALS, schema_of
from nippon.server.guard import Guard
from nippon.server.problems import answer_problems, response_to
from nippon.server.routes.app_routes import PREFIX, AppRoutes
from nippon.server.services import Services


def _routers() -> list[APIRouter]:
    return [import_module(f"{routes.__name__}.{name}").router for name in routes.MODULES]


def _app_routes() -> list[Route]:
    """A route of the server's replaces the app's of the same name."""
    replaced = {getattr(route, "name", None) for router in _routers() for route in router.routes}
    return [route for route in ROUTES if route.handler.__name__ not in replaced]


def create_api() -> FastAPI:
    """The server's own routes, and the description of all."""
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
    for router in _routers():
        app.include_router(router, prefix=PREFIX)
    answer_problems(app)
    app.openapi = cache(partial(schema_of, app, _app_routes()))  # type: ignore[method-assign]
    return app


def create_app(services: Services) -> ASGIApp:
    # FastAPI hides this one only while it prepares a route, at the first request. Filters belong to
    # the whole process, and Numba, compiling in its thread, puts back the ones that it found.
    warnings.filterwarnings("ignore", category=UnsupportedFieldAttributeWarning)
    app = create_api()
    app.state.services = services
    app.router.lifespan_context = lambda _: services.running()
    front = AppRoutes(_app_routes(), services, app)

    async def unrouted(request: Request, error: Exception) -> Response:
        """An address that no route has, with any method, belongs to the page."""
        ours = (getattr(error, "headers", None) or {}).get("Allow", "").replace(",", " ").split()
        if allowed := front.methods(request.scope["path"]).union(ours):
            response = response_to(RefusalError(405, "method"), request.headers)
            response.headers["Allow"] = ", ".join(sorted(allowed))
            return response
        try:
            return await client.serve_page(request, services.config.client)
        except RefusalError as refusal:
            return response_to(refusal, request.headers)

    for status in (404, 405):
        app.add_exception_handler(status, unrouted)
    return Guard(front, services)
