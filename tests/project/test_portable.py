"""What is committed must work from any folder, through any package mirror."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.project.files import ROOT, project_files

LOCAL = re.compile(
    "|".join(
        [
            r"\b(pypi|pythonhosted|npmjs|yarnpkg|npmmirror|anaconda)\.(org|com)\b",
            r'"resolved":\s*"[a-z]',
            r"--(extra-)?index-url[= ]|\bregistry\s*=\s*\"?http",
            r"(?<![\w.}>~*-])/(work|root|opt/(wheels|pypi))/",
            *([re.escape(f"{ROOT}/")] if len(ROOT.parts) > 2 else []),
        ]
    )
)


@pytest.mark.parametrize(
    "parts",
    [
        ("https://registry.npmjs", ".org/svelte"),
        ('"resolved": ', '"https://mirror.example/svelte.tgz"'),
        ("--index-url", " https://mirror.example/simple"),
        ("cd /", "root/nippon"),
    ],
)
def test_the_pattern_finds_hosts_and_paths(parts):
    assert LOCAL.search("".join(parts))


def test_no_file_names_a_registry_or_a_path_of_one_machine():
    files = project_files()
    assert ROOT / "pyproject.toml" in files
    found = [
        f"{path.relative_to(ROOT)}: {match[0]}"
        for path in files
        if (match := LOCAL.search(path.read_text(encoding="utf-8", errors="replace")))
    ]
    assert found == []


def test_every_dependency_is_pinned_within_its_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if line and not line.startswith("#")]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    for wanted in (Requirement(line) for group in groups for line in group):
        name = canonicalize_name(wanted.name)
        versions = [str(pin.specifier)[2:] for pin in pins if canonicalize_name(pin.name) == name]
        assert versions, f"{name} is not in constraints.txt"
        assert all(version in wanted.specifier for version in versions), name
