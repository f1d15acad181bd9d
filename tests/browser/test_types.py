import shutil
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"


def test_the_clients_types_are_those_of_the_schema():
    schema = subprocess.check_output([sys.executable, "-m", "nippon.server.openapi"])
    generator = WEB / "types.js"
    types = subprocess.check_output([shutil.which("node"), generator], input=schema).decode()
    current = (WEB / "src" / "api" / "schema.ts").read_text(encoding="utf-8") == types
    assert current, "Run: python -m nippon.server.openapi | npm --prefix web run types"
