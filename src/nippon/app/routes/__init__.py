"""What a page may ask of any host, one module a topic. Paths follow `/api`."""

from nippon.app.routes import (
    analysis,
    backup,
    companion,
    drills,
    games,
    learning,
    play,
    progress,
    rematch,
    review,
    seats,
    sets,
    studies,
)

_TOPICS = (games, seats, rematch, play, review, drills, learning, sets, companion)
ROUTES = tuple(
    route
    for topic in (*_TOPICS, backup, analysis, studies, progress)
    for route in topic.route.routes
)
