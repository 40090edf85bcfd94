import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[3]
SERVICE = """\
import asyncio, sys
from distributed import Scheduler, Worker

async def serve():
    local = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    node = Worker(sys.argv[1], nthreads=1, **local) if sys.argv[1:] else Scheduler(port=0, **local)
    async with node:
        print(node.address, flush=True)
        await node.finished()

asyncio.run(serve())
"""


@pytest.fixture
def cluster(tmp_path_factory, monkeypatch):
    """A scheduler and two workers, each in an empty folder, where no relative path leads anywhere."""
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("DASK_LOGGING__DISTRIBUTED", "error")
    processes = []

    def start(*arguments):
        command = [sys.executable, "-c", SERVICE, *arguments]
        folder = tmp_path_factory.mktemp("node")
        processes.append(subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True))
        return processes[-1]

    try:
        address = start().stdout.readline().strip()
        workers = [start(address), start(address)]
        assert all(worker.stdout.readline() for worker in workers)
        yield SimpleNamespace(address=address, scheduler=processes[0], workers=workers)
    finally:
        for process in processes:
            process.kill()
            process.communicate()
