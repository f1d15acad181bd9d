"""`nippon site`: build the static site."""

from importlib.util import find_spec
from pathlib import Path
from shutil import which
from subprocess import CalledProcessError
from typing import Annotated

import typer

from nippon.cli.console import CommandError, complain, out, say
from nippon.files import typed_path
from nippon.locales import Message, printable


def site(
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="help-site-out")] = Path(
        "nippon-site"
    ),
) -> None:
    from nippon.site.build.site import WEB, build_site, may_replace

    folder, shown = typed_path(folder), printable(str(folder))
    if not ((WEB / "node_modules").is_dir() and which("node") and find_spec("ziglang")):
        raise CommandError(Message("site-needs-run"))
    if not may_replace(folder):
        raise CommandError(Message("site-not-empty", {"folder": shown}))
    out().print(say("site-building"), soft_wrap=True)
    try:
        build_site(folder)
    except CalledProcessError as error:
        complain((error.stdout + error.stderr).decode(errors="replace")[-4000:])
        raise CommandError(Message("site-failed")) from None
    out().print(say("site-built", folder=shown), soft_wrap=True)
