"""What a page may ask of any host, one module a topic. Paths follow `/api`."""

from nippon.app.routes import (
    backup,
    companion,
    drills,
    games,
    learning,
    play,
    rematch,
    review,
    seats,
    sets,
)

ROUTES = tuple(
    route
    for topic in (games, seats, rematch, play, review, drills, learning, sets, companion, backup)
    for route in topic.route.routes
)
