"""Turns, undo, score, the menu and the save format, with no pins and no clock."""
