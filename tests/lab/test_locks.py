import pytest

from nippon.cli import main
from nippon.lab.locks import locked


@pytest.mark.parametrize("command", ["arena random random", "balance", "train"])
def test_a_folder_that_another_run_uses_is_refused_and_left_alone(
    command, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    with locked(tmp_path / "run"):
        assert main([*command.split(), "--games", "8", "--out", "run", "--lang", "en"]) == 1
    assert "Another run is using run" in " ".join(capsys.readouterr().err.split())
    assert list(tmp_path.iterdir()) == []
