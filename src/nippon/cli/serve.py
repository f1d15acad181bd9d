"""`nippon serve`: the table in the browser."""

import os
import sys
import threading
import webbrowser
from enum import StrEnum
from typing import Annotated

import typer

from nippon.cli.console import say, warn
from nippon.cli.database_options import Address, Data, data_folder
from nippon.server.config import DEFAULT_PORT, Config


class Level(StrEnum):
    info = "info"
    warning = "warning"
    error = "error"


def serve(
    port: Annotated[
        int, typer.Option("--port", metavar="P", min=0, max=65535, help="help-serve-port")
    ] = DEFAULT_PORT,
    data: Data = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="help-serve-no-browser")] = False,
    host: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="help-serve-host")
    ] = "127.0.0.1",
    public_url: Annotated[
        str | None, typer.Option("--public-url", metavar="URL", help="help-serve-public-url")
    ] = None,
    proxies: Annotated[
        list[str] | None, typer.Option("--proxy", metavar="ADDRESS", help="help-serve-proxy")
    ] = None,
    database: Address = None,
    notify: Annotated[
        list[str] | None, typer.Option("--notify", metavar="SERVICE", help="help-serve-notify")
    ] = None,
    log_level: Annotated[Level, typer.Option("--log-level", help="help-serve-log")] = Level.warning,
) -> None:
    from nippon.server import logs
    from nippon.server.run import Server

    logs.configure(log_level)
    config = Config(
        data=data_folder(data),
        database=database,
        host=host.strip().strip("[]") or "127.0.0.1",
        port=port,
        public_url=public_url,
        trusted_proxies=("127.0.0.1", "::1", *(proxies or ())),
        notify=tuple(notify or ()),
    )
    server = Server(config)
    network = server.services.network
    lines = [say("serve-listening", url=network.local_url)]
    if network.url != network.local_url:
        lines.append(say("serve-friends", url=network.url))
    # A public server's output usually ends up in a log, where no token belongs.
    if public_url and not sys.stdout.isatty():
        lines.append(say("serve-link-withheld"))
    else:
        link = server.operator_link()
        lines += [say("serve-operator-link"), f"  {link}"]
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
    lines += [say("serve-data", database=server.services.database.name), say("serve-stop")]
    print("\n".join(lines), flush=True)
    if not (config.client / "index.html").is_file():
        warn(say("server-no-page"))
    server.run()
    if any(thread.name in ("nippon-warmup", "nippon-work") for thread in threading.enumerate()):
        # All is stored. Tearing Python down under the compiler or a thinking bot could crash it.
        sys.stderr.flush()
        os._exit(0)
