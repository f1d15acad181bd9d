"""The routes that only a server has. A new module with a `router` needs only its name here."""

MODULES = ("status", "me", "seats", "talk", "socket", "shared", "tuning")
