"""A real Dask scheduler and worker processes, started with Dask's own commands and on loopback alone."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from distributed import Client, versions

ROOT = Path(__file__).parents[2]
PATHS = os.pathsep.join([str(ROOT / "projects/pwd"), str(ROOT)])
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def until(holds, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := holds()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def forget_versions():
    versions._version_cached.cache_clear()


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes, self.workers, self.client = folder, [], {}, None

    def start(self):
        file = self.folder / "scheduler.json"
        file.unlink(missing_ok=True)
        self.scheduler = self._dask("scheduler", "--port", 0, "--scheduler-file", file)
        until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        self.client = Client(self.address, set_as_default=False)

    def grow_to(self, count, before=()):
        """One-core workers, by their addresses in `workers`."""
        flags = ["--no-nanny", "--nthreads", 1, "--memory-limit", 0, "--local-directory", self.folder]
        for _ in range(count - len(self.workers)):
            self._dask("worker", self.address, *flags, before=before)
        until(lambda: len(self.client.nthreads()) == count)
        by_pid = {process.pid: process for process in self.processes}
        self.workers = {address: by_pid[pid] for address, pid in self.client.run(os.getpid).items()}

    def kill(self, address):
        self.workers.pop(address).kill()
        until(lambda: address not in self.client.nthreads())

    def stop(self):
        """Kill the scheduler, and then the workers."""
        if self.client:
            self.client.close()
        for process in self.processes:
            process.kill()
            process.wait()
        self.processes, self.workers, self.client = [], {}, None

    def _dask(self, command, *args, before=()):
        """In a folder of its own, as on another machine."""
        self.processes.append(
            subprocess.Popen(
                [*before, sys.executable, "-m", f"distributed.cli.dask_{command}", *map(str, args), *LOOPBACK],
                cwd=self.folder,
                env=os.environ | {"PYTHONPATH": PATHS, "OMP_NUM_THREADS": "1", "TMPDIR": str(self.folder)},
                stderr=subprocess.DEVNULL,
            )
        )
        return self.processes[-1]


@contextmanager
def running(folder):
    cluster = Cluster(folder)
    try:
        cluster.start()
        yield cluster
    finally:
        cluster.stop()
