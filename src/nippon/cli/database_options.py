"""The options that say where a server's games are."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None, typer.Option("--data", metavar="DIR", envvar="NIPPON_DATA", help="help-serve-data")
]
Address = Annotated[
    str | None,
    typer.Option("--database", metavar="URL", envvar="NIPPON_DATABASE", help="help-serve-database"),
]


def data_folder(data: Path | None) -> Path:
    from nippon.server.config import default_data

    return data or default_data()
