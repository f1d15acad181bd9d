"""Why a component set is refused."""

from nippon.locales import Message, printable


class ComponentError(ValueError):
    """A component set that cannot be used. `path` leads to the value: `("prices", "steps", 1)`."""

    def __init__(
        self,
        message: Message,
        path: tuple[str | int, ...] = (),
        file: str | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.path = path
        self.file = file
        self.line = line

    def text(self, lang: str | None = None) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{printable(place)}: " * bool(place) + self.message.text(lang)

    def __str__(self) -> str:
        return self.text()
