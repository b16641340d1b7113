"""What a screen shows beside the board, and what each input means.

It draws nothing and loads no pygame, so that any front end can show the same things.
"""

from .presenter import Presenter
from .view import View

__all__ = ["Presenter", "View"]
