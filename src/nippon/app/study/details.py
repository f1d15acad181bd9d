"""What is stored with a verdict besides its figures."""

from pydantic import BaseModel


class Detail(BaseModel):
    pass


def read_detail(text: str) -> Detail | None:
    """The first release kept none."""
    return Detail.model_validate_json(text) if text else None
