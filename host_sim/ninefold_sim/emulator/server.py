"""The emulated Pico's serial port on a loopback TCP port, where real mpremote can reach it."""

import select
import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from .pico import EmulatedPico

STEP_MS = 2  # emulated time between looks at the socket
LINGER_MS = 150  # after a client has left: mpremote's reset waits 100 ms


@contextmanager
def serve(pico: EmulatedPico) -> Iterator[str]:
    """Run `pico` in the background, and yield a port for `mpremote connect`.

    Its clock stands still between clients. Leave it alone until the block has ended.
    """
    done = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as pool:
        serving = pool.submit(_accept, pico, listener, done)
        try:
            yield f"socket://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            done.set()
        serving.result()


def _accept(pico: EmulatedPico, listener: socket.socket, done: threading.Event) -> None:
    while not done.is_set():
        if select.select([listener], [], [], 0.05)[0]:
            client, _ = listener.accept()
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            with client, suppress(ConnectionError):
                _relay(pico, client, done)
            pico.advance(LINGER_MS)


def _relay(pico: EmulatedPico, client: socket.socket, done: threading.Event) -> None:
    forwarded = len(pico.printed)
    due = 0.0
    while True:
        # An idle chip would outrun the client's clock, and its watchdog would lose patience.
        if select.select([client], [], [], max(0, due - time.monotonic()))[0]:
            data = client.recv(4096)
            if not data:
                return
            pico.type(data)
        elif done.is_set():
            return
        due = time.monotonic() + STEP_MS / 1000
        pico.advance(STEP_MS)
        client.sendall(pico.printed[forwarded:])
        forwarded = len(pico.printed)
