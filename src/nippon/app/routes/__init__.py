"""What a page may ask of any host, one module a topic. Paths follow `/api`."""

from nippon.app.routes import companion, drills, games, learning, play, rematch, review, seats, sets

ROUTES = tuple(
    route
    for topic in (games, seats, rematch, play, review, drills, learning, sets, companion)
    for route in topic.route.routes
)
