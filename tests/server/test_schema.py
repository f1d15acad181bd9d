"""The OpenAPI schema, the words of every refusal, and Schemathesis."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

import nippon.app
import nippon.server
from nippon.locales import Message
from nippon.server.asgi import create_api
from nippon.server.config import Limits

SOURCE = "".join(
    path.read_text("utf-8")
    for package in (nippon.app, nippon.server)
    for path in Path(package.__file__).parent.rglob("*.py")
)
# A refusal for haste would hide the route behind it.
ROOMY = Limits(
    request_burst=10**6,
    new_games_an_hour=10**6,
    unfinished_games_a_visitor=10**6,
    chat_a_minute=10**6,
    queued_work_a_visitor=10**6,
)


def test_the_schema_names_the_sockets_messages_and_resolves():
    schema = create_api().openapi()
    names = set(schema["components"]["schemas"])
    assert {"ServerMessage", "ClientMessage", "GameView", "Position", "Problem"} <= names
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(schema))) <= names
    assert [name for name in names if not name.isalnum()] == []


def test_describing_the_api_loads_no_compiler():
    program = "import sys, nippon.server.asgi as app; app.create_api().openapi(); "
    program += "sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize(
    ("prefix", "pattern"),
    [
        ("server", r'RefusalError\(\s*\d+,\s*"([a-z-]+)"'),
        ("serve", r'StartError\(\s*"([a-z-]+)"'),
        ("notice", r'notice\(\s*"([a-z-]+)"'),
    ],
)
def test_every_code_has_words_in_both_languages(prefix, pattern):
    keys = {f"{prefix}-{code}" for code in re.findall(pattern, SOURCE)}
    assert len(keys) > 10
    assert [key for key in keys for lang in ("en", "ko") if Message(key).text(lang) == key] == []


def fuzz(server, examples):
    """Every operation, with valid and invalid input, at tables that really exist."""
    me = server.person()
    schema = schemathesis.openapi.from_dict(me.ok("GET", "/openapi.json"))
    statuses = set()
    for found in schema.get_all_operations():
        tables = [None]
        if "{id}" in found.ok().path:
            seats = ({}, {"bot": "random"})
            tables = [me.create(), me.create(*seats, online={}), me.create(*seats, online={})]
            me.ok("POST", f"/games/{tables[2]}/start")
        statuses |= fuzz_operation(me, found.ok(), tables, examples)
    assert {200, 201, 409, 422} <= statuses
    assert 429 not in statuses


def fuzz_operation(me, operation, tables, examples):
    statuses = set()
    valid, invalid = (operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode)

    @settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(case=valid | invalid)
    def call(case):
        for table in tables:
            if table:
                case.path_parameters["id"] = table
            response = case.call(base_url=me.url, cookies=dict(me.http.cookies))
            case.validate_response(
                response, checks=[not_a_server_error, response_schema_conformance]
            )
            statuses.add(response.status_code)

    call()
    return statuses


@pytest.mark.full
def test_schemathesis_finds_no_500(start):
    fuzz(start(limits=ROOMY), examples=4)


@pytest.mark.full
def test_schemathesis_finds_no_500_at_length(start, address):
    fuzz(start(limits=ROOMY, database=address), examples=100)
