"""An opponent that speaks the Gomocup protocol: https://plastovicka.github.io/protocl2en.htm"""

import contextlib
import os
import queue
import re
import shutil
import subprocess
import threading
import time
import weakref
from dataclasses import dataclass
from pathlib import Path

from ninefold.games import Gomoku
from ninefold.games.game import Game

from ..errors import UserError

# What every program is told, unless the player's name says otherwise. Times are in milliseconds.
USUAL_INFO = {"rule": 0, "timeout_match": 0, "timeout_turn": 2000}
GRACE_SECONDS = 10.0  # on top of timeout_turn, before a silent program counts as hung
MOST_TURN_MS = 3_600_000
REST_SECONDS = 0.02  # Rapfi drops a command that follows its own move too closely


@dataclass(frozen=True)
class Gomocup:
    program: Path
    info: tuple[tuple[str, int], ...] = ()

    def __str__(self) -> str:
        return ",".join([self.program.name, *(f"{key}={value}" for key, value in self.info)])

    def move(self, game: Game, seed: int) -> int:
        if not isinstance(game, Gomoku):
            raise UserError(f"{self.program.name} plays Gomoku alone, so add --game gomoku")
        # Each game gets new processes, so that no result depends on the games before it.
        brains = _BRAINS.setdefault(game, {})
        if game.turn not in brains:
            brains[game.turn] = _Brain(self.program, USUAL_INFO | dict(self.info), game)
        return brains[game.turn].move(game)


def parse(text: str) -> Gomocup:
    """`PROGRAM,KEY=NUMBER,...`, where each setting becomes an INFO line."""
    info: dict[str, int] = {}
    while setting := re.fullmatch(r"(.*),\s*(\w+)\s*=([^=/\\]*)", text):
        text, key, digits = setting[1], setting[2].lower(), re.sub(r"[\s,_]", "", setting[3])
        if not re.fullmatch(r"[0-9]{1,18}", digits):
            raise UserError(f"{key} takes a whole number, not {setting[3]!r}")
        info = {key: int(digits)} | info
    if info.get("timeout_turn", 0) > MOST_TURN_MS:
        raise UserError(f"timeout_turn is in milliseconds, and at most {MOST_TURN_MS:,}")
    name = os.path.expanduser(text.strip())
    if not name:
        raise UserError("name the program, as in: gomocup:./pbrain-rapfi,max_node=200000")
    program = shutil.which(name) or shutil.which(os.path.abspath(name))
    if program is None:
        fault = "is not a program that can be run" if os.path.exists(name) else "was not found"
        raise UserError(f"the Gomocup engine {name} {fault}")
    return Gomocup(Path(program).absolute(), tuple(info.items()))


class _Brain:
    """One run of a program, which plays one side of `game` and ends when the game is dropped."""

    def __init__(self, program: Path, info: dict[str, int], game: Game) -> None:
        self._name = program.name
        self._patience = info["timeout_turn"] / 1000 + GRACE_SECONDS
        self._last_words = ""
        self._moved_at: float | None = None
        self._lines: queue.Queue[str | None] = queue.Queue(1000)
        try:
            self._process = subprocess.Popen(
                [program],
                cwd=program.parent,  # where engines look for their own files
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        except OSError as error:
            raise UserError(f"{program} cannot be run: {error.strerror}") from None
        threading.Thread(target=self._listen, daemon=True).start()
        self._stop = weakref.finalize(game, self._end)
        self._send(f"START {game.size}")
        self._await(r"OK\b.*", f"START {game.size}")
        self._send(*(f"INFO {key} {value}" for key, value in info.items()))

    def move(self, game: Game) -> int:
        places = [f"{move % game.size},{move // game.size}" for move in game.moves]
        if self._moved_at is not None:
            time.sleep(max(0, self._moved_at + REST_SECONDS - time.monotonic()))
            self._send(f"TURN {places[-1]}")
        else:  # 1 marks the program's own stones
            stones = (f"{place},{1 + (len(places) - n) % 2}" for n, place in enumerate(places))
            self._send("BOARD", *stones, "DONE")
        reply = self._await(r"(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})", "its turn")
        self._moved_at = time.monotonic()
        x, y = map(int, reply.groups())
        if not (0 <= x < game.size and 0 <= y < game.size):
            raise self._fault(f"played {x},{y}, which is off the board")
        if game.cells[y * game.size + x]:
            raise self._fault(f"played {x},{y}, which is taken. Does it convert coordinates?")
        return y * game.size + x

    def _send(self, *lines: str) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # if it has died, `_await` says so
            self._process.stdin.write("".join(f"{line}\r\n" for line in lines).encode())
            self._process.stdin.flush()

    def _await(self, pattern: str, question: str) -> re.Match[str]:
        """The next line that matches. Programs print all sorts of remarks before it."""
        deadline = time.monotonic() + self._patience
        while (left := deadline - time.monotonic()) > 0:
            try:
                line = self._lines.get(timeout=left)
            except queue.Empty:
                break
            if line is None:
                self._stop()
                status = self._process.returncode
                raise self._fault(f"stopped at {question} with status {status}{self._last_words}")
            if reply := re.fullmatch(pattern, line, re.IGNORECASE):
                self._last_words = ""
                return reply
            if line.upper().startswith("ERROR"):
                raise self._fault(f"answered {question} with {line!r}")
            if line:
                self._last_words = f". Its last words: {line!r}"
        raise self._fault(f"gave no answer to {question} in {self._patience:g} s{self._last_words}")

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(300):
                self._lines.put(line.decode(errors="replace").strip())
        self._lines.put(None)

    def _fault(self, what: str) -> UserError:
        self._stop()
        return UserError(f"{self._name} {what}")

    def _end(self) -> None:
        assert self._process.stdin
        self._send("END")
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            self._process.stdin.close()
            self._process.wait(1)
        self._process.kill()
        self._process.wait()


_BRAINS: weakref.WeakKeyDictionary[Game, dict[str, _Brain]] = weakref.WeakKeyDictionary()
