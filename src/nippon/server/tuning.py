"""Fine-tuning a network for a saved set, one at a time, by `nippon train` in a child process."""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import psutil

from nippon.app.schemas.box import Tuning
from nippon.app.storage import NetworkRow, Storage
from nippon.components import ComponentSet, fingerprint_of, write_components
from nippon.server.problems import log

State = Literal["idle", "running", "kept", "no-better", "failed"]
_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)


class Tuner:
    def __init__(self, storage: Storage, minutes: float) -> None:
        self._storage = storage
        self._minutes = minutes
        self._task: asyncio.Task[None] | None = None
        self._set_id = ""
        self._state: State = "idle"
        self._started = 0.0

    def view(self, set_id: str, is_operator: bool) -> Tuning:
        state, minutes = self._state if set_id == self._set_id else "idle", self._minutes
        obstacles: dict[Literal["no-trainer", "not-operator", "busy"], bool] = {
            "not-operator": not is_operator,
            "no-trainer": not all(map(find_spec, ("torch", "matplotlib"))),
            "busy": self._state == "running" and set_id != self._set_id,
        }
        spent = (time.monotonic() - self._started) / (60 * minutes)
        return Tuning(
            obstacle=next((name for name, stands in obstacles.items() if stands), None),
            state=state,
            minutes=minutes,
            progress=round(min(0.99, spent), 3) if state == "running" else 0,
        )

    def start(self, set_id: str, components: ComponentSet) -> None:
        if self._state != "running":
            self._set_id, self._state, self._started = set_id, "running", time.monotonic()
            self._task = asyncio.create_task(self._tune(set_id, components))

    async def stop(self, set_id: str | None = None) -> None:
        if self._task and self._state == "running" and set_id in (None, self._set_id):
            self._task.cancel()
            await asyncio.wait([self._task])
            self._state = "idle"

    async def _tune(self, set_id: str, components: ComponentSet) -> None:
        from nippon.bots import network_from

        try:
            with tempfile.TemporaryDirectory(
                prefix="nippon-", ignore_cleanup_errors=True
            ) as folder:
                weights = await self._train(Path(folder), components)
            if weights:
                name = (await asyncio.to_thread(network_from, weights)).name
                row = NetworkRow(name, set_id, fingerprint_of(components), time.time())
                await self._storage.save_network(row, weights)
            self._state = "kept" if weights else "no-better"
        except Exception:
            log.exception("tuning-failed")
            self._state = "failed"

    async def _train(self, folder: Path, components: ComponentSet) -> bytes | None:
        (box := folder / "set.toml").write_text(write_components(components), "utf-8")
        command = [sys.executable, "-m", "nippon", "train", "--lang", "en"]
        command += ["--components", str(box), "--out", str(folder), "--minutes", str(self._minutes)]
        command += ["--workers", str(max(1, (os.cpu_count() or 2) - 1))]
        with (output := folder / "output.txt").open("wb") as file:
            child = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=file, stderr=file)
        try:
            child.nice(_LOW_PRIORITY)
            while child.poll() is None:
                await asyncio.sleep(0.5)
        finally:
            with suppress(psutil.Error):
                for each in (*child.children(recursive=True), child):
                    each.kill()
            child.wait()
        if child.returncode:
            raise ChildProcessError(output.read_text("utf-8", "replace")[-2000:])
        best = folder / "best.safetensors"
        return best.read_bytes() if best.exists() else None
