"""A full, read-only or damaged disk is named, health fails, and what is readable can be saved."""

import random
import shutil
import sqlite3
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import psycopg
import pytest
import sqlalchemy as sa

from nippon.cli import main
from nippon.components import standard, write_components
from nippon.game import Game
from nippon.server.benchmarks.processes import Postgres
from nippon.server.problems import DiskError, StartError
from nippon.server.storage.address import FILE, file_url
from nippon.server.storage.bus import Listener, announce
from nippon.server.storage.database import Database
from nippon.server.storage.games import load
from tests.disks import contents, files_limited_to
from tests.server.support import LEGAL, Running, eventually

FROZEN = Path(__file__).parent / "frozen"
PAGE = 4096
OWN_SET = write_components(standard()).replace('"standard-1"', '"mine"').encode()


@pytest.fixture
def run(capsys):
    def run(*arguments):
        code = main(["--lang", "en", *map(str, arguments)])
        return code, " ".join("".join(capsys.readouterr()).split())

    return run


def health(person):
    answer = person.send("GET", "/health")
    return answer.status_code, answer.json().get("disk")


def sql(address, *statements):
    with psycopg.connect(address, autocommit=True) as connection:
        connection.execute("SET default_transaction_read_only = off")
        return [connection.execute(statement) for statement in statements][-1]


@contextmanager
def unwritable(server, fault):
    """The database's own errors. A real PostgreSQL raises that of a full disk from a trigger."""
    database, address = server.services.database, server.options["database"]
    if not address and fault == "full":
        with files_limited_to(Path(f"{database.file}-wal").stat().st_size):
            yield
    elif not address:
        only = ["ON"]
        sa.event.listen(
            database.engine, "checkout", lambda c, *_: c.execute(f"PRAGMA query_only={only[0]}")
        )
        yield
        only[0] = "OFF"
    elif fault == "full":
        refuse = "RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql"
        on = "CREATE TRIGGER t BEFORE INSERT OR UPDATE ON {} EXECUTE FUNCTION refuse()"
        sql(address, f"CREATE FUNCTION refuse() {refuse}", *map(on.format, ("games", "settings")))
        yield
        sql(address, "DROP FUNCTION refuse CASCADE")
    else:
        alter = f"ALTER DATABASE {database.url.database} SET default_transaction_read_only = "
        sql(address, alter + "on")
        database.engine.dispose()
        yield
        sql(address, alter + "off")
        database.engine.dispose()


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_an_unwritable_disk_is_named_and_play_goes_on_after_it(start, address, fault, caplog):
    server = start(database=address)
    me = server.person()
    game = me.create({}, {"bot": "random"})
    turn = me.turn(game)
    with unwritable(server, fault):
        assert me.no("POST", f"/games/{game}/turns", **turn) == (503, f"disk-{fault}")
        assert health(me) == (503, fault)
        assert not server.services.disk.is_writable()
        assert me.view(game)["turns"] == 0
        assert me.listed() == [game]
    assert [r.message for r in caplog.records].count(f"disk-{fault}") == 1
    eventually(lambda: health(me) == (200, None))
    me.ok("POST", f"/games/{game}/turns", **turn)
    me.wait_for(game, lambda view: view["turns"] == 2)


def test_health_finds_a_full_disk_before_any_player_does(start):
    me = start().person()
    with files_limited_to(0):
        eventually(lambda: health(me) == (503, "full"))


def fill(server, count):
    """A person with that many games, every third with a set of its own. Returns their records."""
    me = server.person()
    me.ok("GET", "/me")
    assert me.http.post("/components/import", content=OWN_SET).is_success
    files = sorted(LEGAL.glob("*-2p-whole.nippon"))[:count]
    files[::3] = [FROZEN.parents[1] / "project" / "frozen" / "custom-1.nippon"] * len(files[::3])
    games = [me.upload(file.read_bytes()).json()["id"] for file in files]
    return me, {game: me.record(game) for game in games}


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """A stopped server's file, its visitor's cookie, and their games' records."""
    server = Running(data=tmp_path_factory.mktemp("stored"))
    me, records = fill(server, 6)
    cookie = "; ".join(f"{name}={value}" for name, value in me.http.cookies.items())
    server.close()
    return server.options["data"] / FILE, cookie, records


def spoil(file, page, data=bytes(PAGE)):
    with file.open("r+b") as opened:
        opened.seek(page * len(data))
        opened.write(data)


def records_in(file):
    with closing(sqlite3.connect(file)) as saved:
        lines = "SELECT lines FROM turns WHERE game_id = ? ORDER BY number"
        return {
            game: opening + "".join(row[0] for row in saved.execute(lines, [game]))
            for game, opening in saved.execute("SELECT id, opening FROM games").fetchall()
        }


def opening_in(file, ids):
    """The games that a server could read."""
    with closing(Database(file_url(file))) as database:
        for game in ids:
            with suppress(DiskError):
                if load(database, game):
                    yield game


def page_with(file, game):
    """One that holds the middle of a game's turns."""
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT lines FROM turns WHERE game_id = ? AND number = 50"
        text = connection.execute(query, [game]).fetchone()[0].encode()
    data = file.read_bytes()
    pages = [data[at : at + PAGE] for at in range(0, len(data), PAGE)]
    leaves = (n for n, page in enumerate(pages) if page[0] == 13)
    return next(n for n in leaves if game.encode() in pages[n] and text in pages[n])


def test_a_damaged_page_costs_only_the_games_on_it(stored, start, run, tmp_path, caplog):
    original, cookie, records = stored
    file = Path(shutil.copy(original, tmp_path))
    assert run("backup", tmp_path / "earlier", "--data", tmp_path)[0] == 0
    hurt = list(records)[1]
    spoil(file, page_with(file, hurt))
    server = start(data=tmp_path)
    me = server.person(cookie=cookie)
    assert health(me) == (503, "damaged")
    assert "disk-damaged" in caplog.messages
    assert me.no("GET", f"/games/{hurt}") == (503, "disk-damaged")
    opening = {game for game in me.listed() if me.send("GET", f"/games/{game}").is_success}
    assert len(opening) >= len(records) - 2

    code, said = run("backup", tmp_path / "earlier", "--force", "--data", tmp_path)
    assert (code, records_in(tmp_path / "earlier").keys()) == (1, records.keys())
    assert "was kept" in said
    code, said = run("backup", tmp_path / "rest", "--data", tmp_path)
    assert (code, records_in(tmp_path / "rest").keys()) == (1, opening)
    assert "is damaged" in said
    assert f"Left out: the game {hurt}" in said
    assert Game.load(tmp_path / f"rest-{hurt}.nippon", chance="manual").turns < 50
    assert "is damaged" in run("restore", file, "--data", tmp_path / "new")[1]

    for backup in ("rest", "earlier"):
        assert run("restore", tmp_path / backup, "--data", tmp_path / "new")[0] == 0
    me = start(data=tmp_path / "new").person(cookie=cookie)
    assert {game: me.record(game) for game in me.listed()} == records
    assert health(me) == (200, None)


@pytest.mark.parametrize("stride", [19, pytest.param(1, marks=pytest.mark.full)])
@pytest.mark.parametrize("harm", ["zeroed", "garbled", "cut"])
def test_whatever_page_is_harmed_a_backup_has_every_whole_game(stored, run, tmp_path, harm, stride):
    original = stored[0]
    whole, dice = records_in(original), random.Random(1)
    pages = range(0, original.stat().st_size // PAGE, stride)
    for page in pages:
        folder = tmp_path / str(page)
        folder.mkdir()
        file = Path(shutil.copy(original, folder))
        if harm == "cut":
            file.write_bytes(file.read_bytes()[: page * PAGE + 1000])
        else:
            spoil(file, page, dice.randbytes(PAGE) if harm == "garbled" else bytes(PAGE))
        code, said = run("backup", folder / "b", "--data", folder)
        assert code == 0 or "is damaged" in said, (page, said)
        found = records_in(folder / "b") if (folder / "b").exists() else {}
        assert found.items() <= whole.items(), page
        assert code == 1 or found == whole, page
        assert found.keys() >= set(opening_in(file, whole)), page


@pytest.mark.full
def test_whatever_page_is_zeroed_no_answer_is_a_bare_error(stored, run, tmp_path):
    original, cookie, records = stored
    for page in range(original.stat().st_size // PAGE):
        folder = tmp_path / str(page)
        folder.mkdir()
        spoil(Path(shutil.copy(original, folder)), page)
        try:
            server = Running(data=folder)
        except StartError as error:
            refusal = str(error)
        else:
            refusal = "is damaged"
            with closing(server):
                me = server.person(cookie=cookie)
                paths = ["/games", "/me/history", "/components", *(f"/games/{g}" for g in records)]
                assert {me.send("GET", path).status_code for path in paths} <= {200, 503}, page
                assert health(me) == (503, "damaged"), page
        assert "is damaged" in refusal, page


@pytest.mark.full
@pytest.mark.parametrize("data", [bytes(8192), b"\xff" * 8192], ids=["zeroed", "garbled"])
def test_a_damaged_page_of_postgresql_costs_only_the_games_on_it(start, run, tmp_path, data):
    with Postgres() as cluster:
        address = cluster.new_database()
        server = start(database=address)
        me, records = fill(server, 6)
        server.stop()
        where = "SELECT current_setting('data_directory'), pg_relation_filepath('turns')"
        with psycopg.connect(address, autocommit=True) as connection:
            connection.execute("CHECKPOINT")
            file = Path(*connection.execute(where).fetchone())
        cluster.crash()
        spoil(file, 2, data)
        cluster.start()
        server.start()
        answers = {game: me.send("GET", f"/games/{game}") for game in records}
        opening = {game for game, answer in answers.items() if answer.is_success}
        assert len(records) - 2 <= len(opening) < len(records)
        assert {answers[game].json()["code"] for game in records.keys() - opening} == {
            "disk-damaged"
        }
        assert health(me) == (503, "damaged")
        code, said = run("backup", tmp_path / "rest", "--database", address)
        server.stop()
    assert (code, records_in(tmp_path / "rest").keys()) == (1, opening)
    assert "is damaged" in said


@pytest.mark.full
def test_games_whose_ids_lie_between_damaged_ones_are_saved_from_postgresql(start, run, tmp_path):
    with Postgres() as cluster:
        address = cluster.new_database()
        server = start(database=address)
        _, records = fill(server, 6)
        server.stop()
        where = "SELECT current_setting('data_directory'), pg_relation_filepath('turns')"
        placed = "SELECT game_id, (ctid::text::point)[0]::int FROM turns ORDER BY game_id, number"
        with psycopg.connect(address, autocommit=True) as connection:
            connection.execute("CHECKPOINT")
            file = Path(*connection.execute(where).fetchone())
            rows = connection.execute(placed).fetchall()
        pages = {rows[0][1], rows[-1][1]}
        cluster.crash()
        for page in pages:
            spoil(file, page, b"\xff" * 8192)
        cluster.start()
        code, _ = run("backup", tmp_path / "rest", "--database", address)
    whole = records.keys() - {game for game, page in rows if page in pages}
    assert whole
    assert (code, records_in(tmp_path / "rest").keys()) == (1, whole)


def test_a_backup_only_reads_even_an_older_database(run, tmp_path):
    folder = tmp_path / "old"
    folder.mkdir()
    with closing(sqlite3.connect(folder / FILE)) as old:
        old.execute("PRAGMA journal_mode=WAL")
        old.executescript((FROZEN / "1.sql").read_text(encoding="utf-8"))
    before = contents(folder)
    assert run("backup", tmp_path / "b", "--data", folder)[0] == 0
    assert contents(folder) == before
    assert run("restore", tmp_path / "b", "--data", tmp_path / "new")[0] == 0
    assert records_in(tmp_path / "new" / FILE) == records_in(folder / FILE) != {}


def test_a_file_copied_with_its_log_keeps_its_last_turns(start, run, tmp_path):
    server, copy = start(), tmp_path / "copy"
    me = server.person()
    me.move(game := me.create())
    shutil.copytree(server.options["data"], copy, ignore=shutil.ignore_patterns("*-shm", "*.lock"))
    before = contents(copy)
    assert run("restore", copy / FILE, "--data", tmp_path / "new")[0] == 0
    assert records_in(tmp_path / "new" / FILE) == {game: me.record(game)}
    assert contents(copy) == before


def test_an_empty_server_never_replaces_a_backup_with_games(stored, run, tmp_path, address):
    file, where = (
        tmp_path / "b",
        ["--database", address] if address else ["--data", tmp_path / "new"],
    )
    assert run("backup", file, "--data", stored[0].parent)[0] == 0
    before = file.read_bytes()
    (tmp_path / "junk").write_text("junk")
    assert run("restore", tmp_path / "junk", *where)[0] == 1
    assert "There is no database" in run("backup", file, "--force", *where)[1]
    Database.open(tmp_path / "new", address).close()
    assert "has no games" in run("backup", file, "--force", *where)[1]
    assert file.read_bytes() == before


def test_a_restore_keeps_the_sets_and_the_games_of_every_browser(start, address, run, tmp_path):
    old, new = start(), start(database=address)
    both, only_old, only_new = old.person(), old.person(), new.person()
    games = [both.create(), only_old.create()]
    both, only_old = both.on(new.url), only_old.on(new.url)

    def sets_of(person):
        return [saved["id"] for saved in person.ok("GET", "/components")["sets"]]

    for person in (both, only_new):
        assert person.http.post("/components/import", content=OWN_SET).is_success
    sets = [sets_of(both), sets_of(only_new)]
    assert sets[0] != sets[1]
    new.stop()
    assert run("backup", tmp_path / "b", "--data", old.options["data"])[0] == 0
    where = ["--database", address] if address else ["--data", new.options["data"]]
    assert run("restore", tmp_path / "b", *where)[0] == 0
    new.start()
    assert [sets_of(both), sets_of(only_new)] == sets
    assert both.listed() + only_old.listed() == games


@pytest.mark.parametrize("password", ["two words", "p@ss/w:rd+%41'"])
def test_notices_arrive_whatever_the_password_is(postgres, tmp_path, password):
    address = postgres.new_database().replace("@", f":{quote(password, safe='')}@")
    heard = []
    with (
        closing(Database.open(tmp_path, address)) as one,
        closing(Database.open(tmp_path, address)) as two,
    ):
        assert one.libpq_arguments()["password"] == password
        listener = Listener(one, lambda *notice: heard.append(notice))
        listener.start()

        def announced():
            with two.writing() as connection:
                announce(two, connection, "game", "abc")
            return heard

        assert eventually(announced)[0] == ("game", "abc")
        listener.stop()


@pytest.mark.parametrize("encoding", ["LATIN1", "EUC_KR", "SQL_ASCII"])
def test_a_database_that_cannot_hold_every_name_is_refused(postgres, run, start, encoding):
    address = postgres.new_database()
    name = address.rpartition("/")[2]
    sql(address, f"CREATE DATABASE {name}x ENCODING '{encoding}' TEMPLATE template0")
    if encoding == "SQL_ASCII":
        me = start(database=f"{address}x").person()
        assert me.view(me.create({"name": "창호 🎲"}, {}))["seats"][0]["name"] == "창호 🎲"
    else:
        code, said = run("serve", "--port", 0, "--no-browser", "--database", f"{address}x")
        assert code == 1
        assert f"is encoded in {encoding}" in said
