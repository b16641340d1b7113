"""What the board can show: one `Screen` to a module, which names it `SCREEN`.

`count.py` is the shortest example, and docs/firmware.md says how to add one.
"""
