"""A record pasted from a chat, a mail or a forum reads like a clean one."""

import pytest

from nippon.game import UnreadableError, read_record
from tests.text.test_records import GAMES, rewritten

TEXT = (GAMES / "legal/05-2p-part.nippon").read_text(encoding="utf-8")
LINES = TEXT.splitlines()
SENDERS = [
    "[김철수] [오후 9:41] ",
    "[Kim [A]] [9:41 PM] ",
    "2024. 1. 5. 오후 9:41, 김철수 : ",
    "2024년 1월 5일 오후 9:41, 김철수 : ",
    "[5/1/24, 21:41:07] Kim: ",
    "\u200e[5/1/24, 9:41:07\u202fPM] Kim: ",
    "5/1/24, 21:41 - Kim: ",
    "[21:41] <kim> ",
    "[21:41] Kim: ",
    "21:41\tKim\t",
]


def each_line(prefix, lines=LINES):
    return "".join(f"{prefix}{line}\n" for line in lines)


def is_read_whole(text):
    return rewritten(text) == rewritten(TEXT) and read_record(text).warnings == ()


@pytest.mark.parametrize("end", "\u2028\u2029\x85\v\f")
def test_any_line_end_ends_a_comment(end):
    assert "#" in TEXT
    assert is_read_whole(TEXT.replace("\n", end))
    assert is_read_whole(TEXT.replace("\n", end).encode())


@pytest.mark.parametrize("sender", SENDERS)
def test_a_chat(sender):
    before, after = f"{sender}어제 기보예요\n", f"{sender}잘 봤어요: good game\n"
    assert is_read_whole(sender + TEXT)
    assert is_read_whole(each_line(sender))
    assert is_read_whole(before + sender + TEXT + after)
    first, second = each_line("", LINES[:25]), each_line("", LINES[25:])
    assert is_read_whole(f"{sender}{first}{after}{sender}{second}")
    assert is_read_whole(f"{sender}```\n{TEXT}```\n{after}")


def test_a_chat_that_runs_past_midnight():
    sender, date = SENDERS[0], "--------------- 2024년 1월 6일 토요일 ---------------\n"
    first, second = each_line("", LINES[:25]), each_line("", LINES[25:])
    assert is_read_whole(f"{date}{sender}{first}{date}{sender}{second}")


@pytest.mark.parametrize(
    "text",
    [
        each_line("    ", ["```", *LINES, "```"]),
        each_line("\t", ["~~~nippon", *LINES, "~~~"]),
        f"Look at this: ```{TEXT.strip()}``` what now?",
        f"```text\n{TEXT}```\nWho wins? P2, I think.\n어땠어요?\n",
        f"````\n{TEXT}````  that's all\n",
        each_line("", ["```", *LINES[:25], "```", "and then", "```", *LINES[25:], "```"]),
        "On Friday, Kim wrote:\n" + each_line("> ") + "\nThanks, I will look.\n",
        each_line(">> "),
        f">>> {TEXT}",
        f"{TEXT}\n-- \nKim\nSent from my phone\n",
        f"[code]{TEXT}[/code]\nWhat should P2 do?",
        f"[CODE]\n{TEXT}[/CODE]",
    ],
    ids=range(12),
)
def test_fences_quotations_and_remarks(text):
    assert is_read_whole(text)


@pytest.mark.parametrize("start", ["```\n{}```\n", f"{SENDERS[0]}{{}}{SENDERS[0]}"])
def test_a_remark_that_looks_like_a_turn_is_not_skipped_silently(start):
    record = read_record(start.format(TEXT) + "P1 invset blue: silk-1")
    assert [warning.key for warning in record.warnings] == ["record-skipped-line"]


@pytest.mark.parametrize("form", ["```\n{}```", f"{SENDERS[0]}{{}}", "{}"])
def test_a_fault_inside_the_record_keeps_its_line(form):
    text = form.format(TEXT.replace("P1 invest blue", "some words", 1))
    with pytest.raises(UnreadableError) as caught:
        rewritten(text)
    assert text.splitlines()[caught.value.line - 1].startswith("some words")


def test_a_mistyped_turn_in_a_message_of_its_own_is_the_fault():
    text = each_line(SENDERS[0]).replace("P1 invest blue", "P1 invset blue", 1)
    with pytest.raises(UnreadableError, match='Did you mean "invest"'):
        rewritten(text)
