"""After adding a migration, `python -m tests.server.freeze` keeps a database of the new revision.

Later releases must open every file in frozen/. Never edit or replace one.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from nippon.components import standard, write_components
from tests.server.support import LEGAL, Running, turns_to_a_draw


def freeze(folder):
    server = Running(data=folder)
    online, me, friend = server.table(clock={"kind": "daily", "seconds": 86400})
    me.move(online)
    friend.move(online)
    friend.ok("POST", f"/games/{online}/chat", text="내일 봐요")
    friend.ok("POST", f"/games/{online}/seats/2/link")
    friend.ok("POST", f"/games/{online}/proposals", kind="pause")
    me.upload((LEGAL / "05-2p-whole.nippon").read_bytes())
    start = standard().start.model_copy(update={"yen": 20000})
    me.move(
        me.create(
            components=write_components(standard().model_copy(update={"id": "box", "start": start}))
        )
    )
    me.http.post(
        "/components/import",
        content=write_components(standard().model_copy(update={"id": "내 상자", "start": start})),
    )
    saved = [each["id"] for each in me.ok("GET", "/components")["sets"][1:]]
    sets = {id: me.ok("GET", f"/components/{id}")["components"] for id in saved}
    local = me.create({"name": "소나무"}, {"name": "Crane"}, seed=5)
    *lines, last = turns_to_a_draw(5)
    for version, line in enumerate(lines, 1):
        me.ok("POST", f"/games/{local}/turns", version=version, text=line)
    me.ok("POST", f"/drills/{local}-1/tries", steps=me.view(local)["log"][0]["steps"])

    games = {
        game: {key: me.view(game)[key] for key in ("status", "version")}
        | {"record": me.record(game)}
        for game in me.listed()
    }
    with closing(sqlite3.connect(server.services.database.name)) as database:
        (revision,) = database.execute("SELECT version_num FROM alembic_version").fetchone()
        dump = "\n".join(database.iterdump())
    # The draw that a running game is about to make must stay the same too.
    me.ok("POST", f"/games/{local}/turns", version=len(lines) + 1, text=last)
    games[local] |= {"next": last, "then": me.record(local)}
    ((name, value),) = me.http.cookies.items()
    server.close()

    frozen = Path(__file__).parent / "frozen"
    frozen.mkdir(exist_ok=True)
    expected = json.dumps(
        {"cookie": f"{name}={value}", "games": games, "sets": sets}, indent=1, ensure_ascii=False
    )
    for suffix, text in ((".sql", dump), (".json", expected)):
        with (frozen / f"{revision}{suffix}").open("x", encoding="utf-8", newline="\n") as file:
            file.write(text + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        freeze(Path(temporary))
