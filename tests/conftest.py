import gc

import pytest

# A worker that runs out takes from the end of another's list, so the long tests must come first.
LONGEST_FIRST = ("platforms", "install", "training", "browser", "lab", "envs", "server")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    ranks = {folder: rank for rank, folder in enumerate(LONGEST_FIRST)}
    items.sort(key=lambda item: ranks.get(item.path.parent.name, len(ranks)))


def pytest_collection_finish():
    # Spare every later garbage collection a walk through all that was imported.
    gc.freeze()
