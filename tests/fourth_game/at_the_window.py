"""Plays Drop with the mouse. It runs in a process that has the firmware with Drop in it."""

from ninefold.config import HINT, MENU, UNDO
from ninefold_sim.board import Board
from ninefold_sim.window.screen import Screen
from support.desk import Desk
from support.simulated import choose, lit, logged, wait_for

with Screen() as screen, Board("saves") as board:
    desk = Desk(board, screen)
    choose(board, "ultimate", 1)  # Drop shares its square, so pressing that brings it up
    desk.wait()
    assert desk.caption.title == "Drop"
    assert desk.caption.rules.startswith("Marks fall down the columns")
    desk.point(9)
    assert desk.caption.pointer == "Play move 1."
    desk.point(8)
    assert desk.caption.pointer == "You cannot play here now."

    desk.click(9)
    desk.settle()
    assert desk.game.moves == [0, 3]
    assert 27 in lit(board, "X") and lit(board, "O") == {30}
    assert desk.caption.news == "The computer played move 4."
    desk.click(HINT)
    desk.settle()
    assert board.status.hint == 3
    for key in (2, UNDO, 1, 0, 1):
        desk.click(key)
        desk.settle()
    wait_for(board, "score")
    desk.wait()
    assert desk.caption.headline == "You win!"
    board.tap(MENU)
    board.advance(3000)
    board.power_cycle()
    assert (desk.game.name, desk.game.moves, logged(board)) == ("drop", [0, 3, 1, 3, 0, 3, 1], "")
