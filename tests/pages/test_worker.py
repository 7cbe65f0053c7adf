"""The process that builds and the desk hand their layouts to."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from zine.source.mistakes import Findings, Mistake, Refusal
from zine.typeset.progress import following, report
from zine.typeset.worker import Cancelled, Worker


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


def until(path, findings):
    while not path.exists():
        report("Waiting")
        time.sleep(0.005)
    return "done"


def faulty(findings):
    findings.warn(Mistake("A warning."))
    raise Refusal.of("A mistake.")


def started(pool, worker, task, cancellable):
    future = pool.submit(worker.run, task, Findings(), cancellable)
    while worker.progress != "Waiting" and not future.done():
        time.sleep(0.005)
    return future


def test_mistakes_warnings_and_bugs_come_back_from_one_process(worker):
    process = worker.call(os.getpid)
    with pytest.raises(Refusal, match="A mistake"):
        worker.run(faulty, findings := Findings())
    assert findings.warnings == [Mistake("A warning.")]
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        worker.call(partial(divmod, 1, 0))
    assert worker.call(os.getpid) == process != os.getpid()


def test_only_a_cancellable_task_is_cancelled_until_the_worker_closes(worker, tmp_path):
    with ThreadPoolExecutor(1) as pool:
        future = started(pool, worker, partial(until, tmp_path / "never"), True)
        worker.cancel()
        assert isinstance(future.exception(60), Cancelled)
        future = started(pool, worker, partial(until, tmp_path / "soon"), False)
        worker.cancel()
        time.sleep(0.05)
        (tmp_path / "soon").touch()
        assert future.result(60) == "done"
        future = started(pool, worker, partial(until, tmp_path / "never"), False)
        worker.close()
        assert isinstance(future.exception(60), Cancelled)
    with pytest.raises(Cancelled):
        worker.call(os.getpid)


def test_a_process_that_dies_or_is_interrupted_is_replaced(worker, tmp_path):
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(Refusal, match="want of memory"):
        worker.call(partial(os._exit, 1))
    with pytest.raises(KeyboardInterrupt), following(interrupt):
        worker.run(partial(until, tmp_path / "never"), Findings())
    assert worker.call(partial(abs, -1)) == 1
