import asyncio
import os
import signal
import sys
from functools import partial

import pytest

from worldgraph.server.refusal import RefusalError
from worldgraph.server.workers import Pool


def in_a_pool(test, size=1, **limits):
    async def run():
        try:
            await test(pool := Pool(size, 120, **limits))
        finally:
            pool.close()

    asyncio.run(run())


def test_a_worker_is_kept_until_it_dies_and_is_then_replaced():
    async def test(pool):
        first = await pool.call(os.getpid)
        assert await pool.call(os.getpid) == first != os.getpid()
        with pytest.raises(RefusalError, match="was stopped"):
            await pool.call(os._exit, 1)
        assert await pool.call(os.getpid) != first

    in_a_pool(test)


def test_work_past_its_limit_ends_its_process():
    async def test(pool):
        first = await pool.call(os.getpid)
        async with pool.worker() as worker:
            with pytest.raises(RefusalError, match=r"limit of 0\.01 s"):
                await worker.call(signal.pause, 0.01)
        assert await pool.call(os.getpid) != first
        with pytest.raises(ProcessLookupError):
            await asyncio.wait_for(watch(first), 60)

    async def watch(process):
        while not os.kill(process, 0):
            await asyncio.sleep(0.01)

    in_a_pool(test)


def test_endless_work_holds_up_nobody_and_frees_its_worker_when_it_is_given_up():
    async def test(pool):
        endless = asyncio.ensure_future(pool.call(signal.pause))
        assert await asyncio.gather(*(pool.call(abs, -n) for n in range(20))) == list(range(20))
        endless.cancel()
        async with pool.worker() as one, pool.worker() as other:
            assert [await worker.call(partial(abs, -1), 120) for worker in (one, other)] == [1, 1]

    in_a_pool(test, size=2)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds a process to such a limit.")
def test_work_past_its_memory_is_refused():
    async def test(pool):
        with pytest.raises(RefusalError, match="out of memory"):
            await pool.call(bytes, 2**32)

    in_a_pool(test, memory_bytes=2**31)
