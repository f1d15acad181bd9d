import os
import shutil
import subprocess
import sys
from pathlib import Path

import nippon

# One small compiled function, called from another module than its own.
PROBE = """
from nippon.engine.compiling import entry
from nippon.engine.probed import answer

@entry
def ask(number):
    return answer(number)
"""
PROBED = """
from nippon.engine.compiling import compiled

@compiled
def answer(number):
    return number + {}
"""


def ask(root, cache, added):
    engine = root / "nippon" / "engine"
    if not engine.exists():
        engine.mkdir(parents=True)
        for name in ("cache.py", "compiling.py", "linking.py"):
            shutil.copy(Path(nippon.__file__).parent / "engine" / name, engine)
        (root / "nippon" / "__init__.py").touch()
        (engine / "probe.py").write_text(PROBE)
    (engine / "probed.py").write_text(PROBED.format(added))
    code = "from nippon.engine.probe import ask; print(ask(1), sum(ask.stats.cache_hits.values()))"
    settings = {"NIPPON_CACHE": str(cache), "NUMBA_DISABLE_JIT": "0"}
    done = subprocess.run(
        [sys.executable, "-B", "-c", code], cwd=root, env=os.environ | settings, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    return tuple(map(int, done.stdout.split()))


def test_the_cache_is_used_until_a_called_module_changes_or_a_file_is_damaged(tmp_path):
    cache = tmp_path / "cache"
    assert [ask(tmp_path, cache, added) for added in (1, 1, 20)] == [(2, 0), (2, 1), (21, 0)]
    for path in cache.rglob("*.nb?"):
        path.write_bytes(b"damaged")
    assert ask(tmp_path, cache, 20) == (21, 0)


def test_it_runs_where_the_cache_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert ask(tmp_path, tmp_path / "file" / "cache", 1) == (2, 0)
    assert not list(tmp_path.rglob("*.nb?"))


def test_two_installs_of_the_same_sources_share_their_compiled_code(tmp_path):
    asked = [ask(tmp_path / place, tmp_path / "cache", 1) for place in ("here", "there")]
    assert asked == [(2, 0), (2, 1)]
