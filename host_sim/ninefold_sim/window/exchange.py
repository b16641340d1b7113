"""Games come and go as text: by the clipboard, a dropped file or `--open`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from ninefold.games.game import Game

from ..interface import ReportingBoard
from ..presenter.move_list import record_of
from ..text import BadInput, Record, read, read_file
from ..text.games import profile_of
from .notice import Notice

NEWS_MS = 2500


def copy(board: ReportingBoard) -> Notice | None:
    if board.status is None:
        return None
    try:
        pygame.scrap.put_text(str(record_of(board.status)))
    except pygame.error as error:
        return Notice(f"The game could not be copied: {error}.")
    return Notice("The game is on the clipboard, as text.", lasts_ms=NEWS_MS)


def paste(board: ReportingBoard) -> Notice:
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError) as error:
        return Notice(f"The clipboard could not be read: {error}.")
    return _read(board, partial(read, text))


def drop(board: ReportingBoard, path: Path) -> Notice:
    return _read(board, partial(read_file, path))


def offer(board: ReportingBoard, record: Record) -> Notice:
    """Load `record`, or ask first if that would replace a game under way."""
    title = profile_of(record.game).title
    status = board.status
    if status is None:
        return Notice("The board is not running, so it cannot take a game.")
    if status.tile and record.game.name != status.game.name:
        return Notice(f"Nothing was loaded. The tile has too few keys for {title}.")
    for table in status.session.tables:
        there = table.game
        if there.name == record.game.name and table.under_way:
            question = (
                f"A game of {title} is under way, after {_moves(there)}. "
                f"Replace it with this one, of {_moves(record.game)}?"
            )
            return Notice(question, "Replace", partial(_load, board, record))
    return _load(board, record)


def _read(board: ReportingBoard, reader: Callable[[Game | None], Record]) -> Notice:
    try:
        return offer(board, reader(board.status.game if board.status else None))
    except BadInput as error:
        return Notice(f"Nothing was loaded. {error}")


def _load(board: ReportingBoard, record: Record) -> Notice:
    board.load(record.game)
    which = f"game {record.number:,} of {record.among:,}, " if record.among > 1 else ""
    return Notice(f"Loaded {which}{_moves(record.game)}.", lasts_ms=NEWS_MS)


def _moves(game: Game) -> str:
    return "1 move" if len(game.moves) == 1 else f"{len(game.moves)} moves"
