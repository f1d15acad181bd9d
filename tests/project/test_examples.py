"""Every ```python block of the README and the docs runs.

A page's blocks share their names and run in order, in an empty folder. A block with `>>>` is a
doctest, so its output is compared too.
"""

import doctest
import re
import textwrap

import pytest

from tests.project.files import ROOT

BLOCK = re.compile(r"^ *```(?:python|pycon)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/**/*.md"))]
    if BLOCK.search(page.read_text(encoding="utf-8"))
]


def run_examples(text, name):
    names = {"__name__": "example"}
    for block in BLOCK.finditer(text):
        code, line = textwrap.dedent(block[1]), text.count("\n", 0, block.start(1))
        if ">>>" not in code:
            exec(compile("\n" * line + code, name, "exec"), names)
            continue
        test = doctest.DocTestParser().get_doctest(code, names, name, name, line)
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
        assert runner.run(test, clear_globs=False).failed == 0
        names = test.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NIPPON_LANG", "en")
    run_examples(page.read_text(encoding="utf-8"), str(page))


def test_the_readme_has_an_example():
    assert ROOT / "README.md" in PAGES


def test_a_wrong_example_fails():
    page = "```python\nseats = 4\n```\n\n```python\n>>> seats\n{}\n```\n"
    run_examples(page.format(4), "right")
    with pytest.raises(AssertionError):
        run_examples(page.format(5), "wrong")
