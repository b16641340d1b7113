"""Spreads work over several processes, and leaves none of them behind.

Each worker is in a process group of its own, so Ctrl-C reaches only the command, even while a
worker is starting. A worker ends, with the engines that it started, when its input closes. That
also happens if the command is killed outright, which is the only SIGTERM that Windows has. The
standard library's pools do neither, and on Windows they take only about 60 workers.
"""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import IO, Any, Self, TypeVar

import psutil

from .errors import UserError

Item = TypeVar("Item")
Result = TypeVar("Result")

QUEUED_EACH = 8  # items for each worker, so that one slow item leaves none of them idle
STOP_SECONDS = 2.0


class Workers:
    """Up to `jobs` processes, for the length of a `with` block."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._started: list[subprocess.Popen[bytes]] = []
        self._idle: queue.SimpleQueue[subprocess.Popen[bytes]] = queue.SimpleQueue()
        self._threads = ThreadPoolExecutor(jobs)
        self._undo = contextlib.ExitStack()

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
            self._undo.callback(signal.signal, signal.SIGTERM, before)
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._started:
            assert worker.stdin
            with contextlib.suppress(OSError):
                worker.stdin.close()
        deadline = time.monotonic() + STOP_SECONDS
        for worker in self._started:
            try:
                worker.wait(max(0, deadline - time.monotonic()))
            except subprocess.TimeoutExpired:  # deep in a library that lets no other thread run
                _kill_descendants(worker.pid)
                worker.kill()
        self._threads.shutdown()
        for worker in self._started:
            assert worker.stdout
            worker.stdout.close()
            worker.wait()

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """The results in the order of `items`, which may be endless. Both must pickle."""
        pending: deque[Future[Result]] = deque()
        try:
            for item in items:
                if len(self._started) < min(self._jobs, len(pending) + 1):
                    self._start_worker()
                pending.append(self._threads.submit(self._call, function, item))
                if len(pending) >= QUEUED_EACH * self._jobs:
                    yield _result(pending.popleft())
            yield from map(_result, pending)
        finally:  # the caller may have had enough
            for future in pending:
                future.cancel()

    def _start_worker(self) -> None:
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # which Windows ignores, for the flag below
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._started.append(worker)
        self._idle.put(worker)

    def _call(self, function: Callable[[Item], Result], item: Item) -> Result:
        worker = self._idle.get()
        assert worker.stdin and worker.stdout
        try:
            _send((function, item), worker.stdin)
            result: Result | Exception = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise UserError(f"a worker process stopped with status {worker.wait()}") from None
        finally:
            self._idle.put(worker)
        if isinstance(result, Exception):
            raise result
        return result


def _result(future: Future[Result]) -> Result:
    while not future.done():
        wait([future], timeout=0.2)  # Windows holds Ctrl-C back until a wait has ended
    return future.result()


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _kill_descendants(pid: int) -> list[psutil.Process]:
    found: list[psutil.Process] = psutil.Process(pid).children(recursive=True)
    for process in found:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()
    return found


def _serve() -> None:
    """A worker's life. The work is on a second thread, so that this one sees the input close."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)  # so that no library reads or prints its way into the pipes
    os.dup2(nothing, 1)

    def answer(function: Callable[[Any], object], item: object) -> None:
        try:
            reply = pickle.dumps(function(item))
        except Exception as error:
            error.add_note(f"In the worker:\n{traceback.format_exc()}")
            reply = pickle.dumps(error)
        with contextlib.suppress(OSError):
            replies.write(reply)
            replies.flush()

    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while True:
            threading.Thread(target=answer, args=pickle.load(requests), daemon=True).start()
    psutil.wait_procs(_kill_descendants(os.getpid()), timeout=STOP_SECONDS / 2)
    os._exit(0)


if __name__ == "__main__":
    _serve()
