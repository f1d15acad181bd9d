"""`nippon recover`: links that give games back to somebody who lost their cookie."""

from contextlib import closing
from datetime import datetime
from typing import Annotated

import typer

from nippon.cli.console import say
from nippon.cli.database_options import Address, Data, data_folder
from nippon.locales import listed, printable
from nippon.server.config import DEFAULT_PORT


def recover(
    name: Annotated[str | None, typer.Argument(help="help-recover-name")] = None,
    data: Data = None,
    database: Address = None,
    port: Annotated[
        int, typer.Option("--port", metavar="P", min=1, max=65535, help="help-recover-port")
    ] = DEFAULT_PORT,
    url: Annotated[
        str | None, typer.Option("--public-url", metavar="URL", help="help-recover-url")
    ] = None,
) -> None:
    from nippon.app.storage import OPERATOR
    from nippon.server.recovery import owners
    from nippon.server.storage import people
    from nippon.server.storage.database import Database

    base = (url or f"http://127.0.0.1:{port}").strip().rstrip("/")
    with closing(Database.open(data_folder(data), database, create=False)) as stored:

        def offer(heading: str, person: str) -> None:
            print(f"{heading}\n  {base}/#claim={people.new_link(stored, person)}")

        if name is None:
            offer(say("recover-operator"), OPERATOR)
        found = owners(stored, name)
        for owner in found:
            last = datetime.fromtimestamp(owner.updated).strftime("%Y-%m-%d %H:%M")
            names = listed(printable(known) for known in owner.names)
            offer(say("recover-person", names=names, games=owner.games, last=last), owner.person)
    if name is not None and not found:
        print(say("recover-nobody", name=printable(name)))
        raise typer.Exit(1)
    print(say("recover-advice", days=people.LINK_DAYS))
