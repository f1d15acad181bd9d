"""The routes, one module a topic. A new module with a `router` needs only its name here."""

MODULES = (
    "status",
    "me",
    "games",
    "play",
    "seats",
    "talk",
    "socket",
    "review",
    "drills",
    "learning",
    "components",
    "companion",
)
