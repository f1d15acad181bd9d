from nippon.app.tables.rights import RIGHTS
from tests.project.files import ROOT


def rights_table():
    rows = (
        " | ".join((f"`{act}`", *(", ".join(roles) or "–" for roles in right[:4])))
        for act, right in RIGHTS.items()
    )
    head = "| act | in the lobby | running | paused | over |\n|---|---|---|---|---|\n"
    return head + "\n".join(f"| {row} |" for row in rows)


def test_the_manual_prints_who_may_do_what():
    assert rights_table() in (ROOT / "docs" / "online.md").read_text(encoding="utf-8")
