"""What is stored survives: kills, failed writes, upgrades, backups and moves to PostgreSQL."""

import asyncio
import json
import signal
import sqlite3
from contextlib import closing, nullcontext
from dataclasses import replace
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from nippon.app.tables.table import Edit
from nippon.cli import main
from nippon.components import components_of
from nippon.server.benchmarks.crash import crash
from nippon.server.benchmarks.drafts import changed
from nippon.server.benchmarks.processes import Postgres, ServerProcess
from nippon.server.problems import StartError
from nippon.server.storage import games
from nippon.server.storage.address import FILE
from nippon.server.storage.database import Database
from nippon.server.storage.restore import add_backup, opened_backup
from nippon.server.storage.schema import metadata
from tests.server.support import Person, drew, eventually, turns_to_a_draw

FROZEN = Path(__file__).parent / "frozen"


def test_the_migrations_make_the_schema(either):
    with either.services.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_is_set_to_lose_nothing(server):
    rows = server.services.database.rows
    pragmas = [
        rows(sa.text(f"PRAGMA {name}"))[0][0]
        for name in ("journal_mode", "synchronous", "foreign_keys", "fullfsync")
    ]
    assert pragmas == ["wal", 2, 1, 1]


def test_a_write_that_fails_halfway_is_not_acknowledged_and_leaves_nothing(either, monkeypatch):
    def fail(*_):
        raise sa.exc.OperationalError("UPDATE", {}, OSError("disk full"))

    me = either.person()
    game = me.create()
    before, turn = me.view(game), me.turn(game)
    with monkeypatch.context() as patched:
        patched.setattr(games, "_save_members", fail)
        assert me.no("POST", f"/games/{game}/turns", **turn) == (503, "database-away")
    assert me.view(game) == before
    assert me.ok("POST", f"/games/{game}/turns", **turn)["turns"] == 1


def test_the_database_refuses_a_write_on_a_revision_that_has_passed(either):
    me, database = either.person(), either.services.database
    game = me.create()
    _, write = Edit(either.services.tables.cached(game), now=0).finish(chat_kept=1)
    me.move(game)
    stored = games.load(database, game)
    assert not games.save(database, replace(write, drop_turns_after=0))
    assert not games.delete(database, game, write.game.revision - 1)
    assert games.load(database, game) == stored


def test_a_kill_right_after_an_acknowledgement_keeps_the_turn_and_its_draw(tmp_path):
    with ServerProcess(tmp_path, None, "--log-level", "info") as server:
        me = Person(server.url)
        game = me.create(seed=5)
        lines = turns_to_a_draw(5)
        for version, line in enumerate(lines, 1):
            answer = me.ok("POST", f"/games/{game}/turns", version=version, text=line)
        server.kill()
        with closing(Database.open(tmp_path)) as database:
            assert games.load(database, game).turns[-1].drew
        server.start()
        assert me.ok("POST", f"/games/{game}/turns", version=len(lines), text=lines[-1]) == answer
        view = me.view(game)
        assert [entry["text"] for entry in view["log"]] == lines
        assert drew(view["log"][-1])

        # Asked to stop, it closes its sockets and ends well.
        with me.watch(game) as socket:
            socket.next("view")
            server.process.send_signal(signal.SIGTERM)
            assert server.process.wait(60) == 0
            assert eventually(lambda: socket.socket.close_code) == 1012
    printed = server.output.read_text(encoding="utf-8").splitlines()
    logged = [json.loads(line) for line in printed if line.startswith("{")]
    assert logged[-1]["event"] == "stopped"
    assert {entry["level"] for entry in logged} == {"info"}
    assert any(
        str(entry.get("route")).endswith("/turns") and entry["status"] == 200 for entry in logged
    )
    assert any(line.strip().startswith(f"{server.url}/#claim=") for line in printed)


@pytest.mark.full
def test_kills_under_load_lose_no_acknowledged_turn(tmp_path, backend):
    with Postgres() if backend == "postgresql" else nullcontext() as postgres:
        report = asyncio.run(crash(tmp_path, postgres, kills=1, players=4))
    assert report.faults == []
    assert report.acknowledged >= 8
    assert report.database_restarts == (postgres is not None)


def test_a_backup_moves_everything_to_either_database(start, address, tmp_path, capsys):
    old = start()
    game, ana, bo = old.table(clock={"kind": "daily", "seconds": 86400})
    ana.move(game)
    bo.ok("POST", f"/games/{game}/chat", text="내일 봐요")
    file, folder = str(tmp_path / "games.backup"), tmp_path / "new"
    assert main(["backup", file, "--data", str(old.options["data"])]) == 0
    assert main(["backup", file, "--data", str(old.options["data"])]) == 1
    restore = [
        "restore",
        file,
        "--data",
        str(folder),
        *(["--database", address] if address else []),
    ]
    assert main(restore) == 0

    new = start(data=folder, database=address)
    moved = bo.on(new.url)
    assert moved.view(game) | {"clock": None} == bo.view(game) | {"clock": None}
    assert 86000 < moved.view(game)["clock"]["remaining"][1] <= 86400
    assert new.seed_of(game) == old.seed_of(game)
    with moved.watch(game) as socket:
        assert socket.next("chat")["lines"][-1]["text"] == "내일 봐요"
    moved.move(game)

    # Restoring again never winds a game back.
    new.stop()
    capsys.readouterr()
    assert main(["--lang", "en", *restore]) == 0
    assert "left alone: 1" in capsys.readouterr().out
    assert main(["backup", file, "--force", *restore[2:]]) == 0
    with closing(sqlite3.connect(file)) as saved:
        assert saved.execute("SELECT count(*) FROM turns").fetchone() == (2,)


def test_a_restore_joins_two_servers_that_each_made_the_rematch(start, tmp_path):
    one, file = start(), tmp_path / FILE
    me = one.person()
    game = me.create()
    assert main(["backup", str(file), "--data", str(one.options["data"])]) == 0
    two = start(data=tmp_path)
    rematches = [p.ok("POST", f"/games/{game}/rematch")["id"] for p in (me, me.on(two.url))]
    two.stop()
    with opened_backup(file) as saved:
        assert add_backup(saved, one.services.database) == (1, 1)
    assert set(me.listed()) == {game, *rematches}


def test_a_restore_that_fails_halfway_says_why_and_adds_nothing(start, tmp_path):
    server, file = start(), tmp_path / "games.backup"
    me = server.person()
    me.move(me.create())
    assert main(["backup", str(file), "--data", str(server.options["data"])]) == 0
    with closing(Database.open(tmp_path)) as target:
        with target.writing() as connection:
            connection.exec_driver_sql(
                "CREATE TRIGGER t BEFORE INSERT ON turns BEGIN SELECT raise(ABORT, 'no room'); END"
            )
        with pytest.raises(StartError, match="no room"), opened_backup(file) as saved:
            add_backup(saved, target)
        assert target.rows(sa.text("SELECT id FROM games")) == []


@pytest.mark.parametrize("dump", sorted(FROZEN.glob("*.sql")), ids=lambda path: path.stem)
def test_a_frozen_database_opens_whole(start, address, tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / FILE)) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
    if address:
        assert main(["restore", str(tmp_path / FILE), "--database", address]) == 0
    server = start(data=tmp_path, database=address)
    expected = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    me = server.person(cookie=expected["cookie"])
    assert set(me.listed()) == set(expected["games"])
    for id, components in expected.get("sets", {}).items():
        saved = me.ok("GET", f"/components/{id}")
        # Fields that came later have their defaults.
        assert (saved["mine"], list(changed(components, saved["components"]))) == (True, [])
        assert components_of(saved["components"]) == components_of(components)
    for game, was in expected["games"].items():
        view = me.view(game)
        assert (view["status"], view["version"], me.record(game)) == (
            was["status"],
            was["version"],
            was["record"],
        )
        if "next" in was:
            me.ok("POST", f"/games/{game}/turns", version=was["version"], text=was["next"])
            assert me.record(game) == was["then"]


def test_every_revision_has_a_frozen_database(server):
    revision = server.services.database.rows(sa.text("SELECT version_num FROM alembic_version"))
    assert (FROZEN / f"{revision[0][0]}.sql").exists(), "run python -m tests.server.freeze"


def test_a_command_that_cannot_start_says_why_and_harms_nothing(server, tmp_path, capsys):
    def complaint(*arguments):
        assert main(["--lang", "en", *map(str, arguments)]) == 1
        return " ".join(capsys.readouterr().err.split())

    serve = ("serve", "--no-browser", "--port", 0, "--data")
    port, junk = server.options["port"], tmp_path / FILE
    assert f"Port {port} is already in use" in complaint(
        "serve", "--port", port, "--data", tmp_path
    )
    assert "A running Nippon server is using" in complaint(*serve, server.options["data"])
    assert "must be like postgresql://" in complaint(*serve, tmp_path, "--database", "mysql://x")
    assert "with no path" in complaint(*serve, tmp_path, "--public-url", "https://a.invalid/b")
    assert "--notify takes" in complaint(*serve, tmp_path, "--notify", "pigeon")
    assert "There is no database" in complaint("backup", tmp_path / "b", "--data", tmp_path)
    junk.write_text("not a database" * 100)
    assert "is damaged" in complaint(*serve, tmp_path)
    assert "is not a Nippon backup" in complaint("restore", junk, "--data", tmp_path / "new")
    assert "Cannot use" in complaint("restore", tmp_path / "missing", "--data", tmp_path / "new")
    assert junk.read_text() == "not a database" * 100
    assert not (tmp_path / "new").exists()
    Database.open(tmp_path / "new").close()
    with closing(sqlite3.connect(tmp_path / "new" / FILE)) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '999'")
    assert "A newer Nippon wrote" in complaint(*serve, tmp_path / "new")
    assert "A newer Nippon wrote" in complaint(
        "restore", tmp_path / "new" / FILE, "--data", tmp_path / "other"
    )


def test_a_wrong_postgresql_address_never_shows_its_password(postgres, tmp_path, capsys):
    address = f"postgresql://nippon:hunter2@127.0.0.1:{postgres.port}/missing"
    assert main(["backup", str(tmp_path / "b"), "--database", address]) == 1
    complaint = capsys.readouterr().err
    assert "missing" in complaint
    assert "hunter2" not in complaint


def test_a_restored_proposal_keeps_its_time_to_answer(start, tmp_path):
    one, two, file = start(), start(), tmp_path / FILE
    game, ana, _ = one.table()
    ana.ok("POST", f"/games/{game}/proposals", kind="abandon")
    assert main(["backup", str(file), "--data", str(one.options["data"])]) == 0
    two.person().create()
    two.stop()
    with closing(sqlite3.connect(two.options["data"] / FILE)) as stored, stored:
        stored.execute("UPDATE uptime SET elapsed = elapsed + 1e6")
    assert main(["restore", str(file), "--data", str(two.options["data"])]) == 0
    two.start()
    assert 86_000 < ana.on(two.url).view(game)["proposal"]["seconds"] < 86_500
