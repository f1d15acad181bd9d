"""Why an experiment cannot start or go on."""

from nippon.locales import Argument, Message


class LabError(Exception):
    """An error for the user to read. It can cross from a worker process."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    @classmethod
    def of(cls, key: str, **args: Argument) -> "LabError":
        return cls(Message(key, args))
