"""The one reader of games, for files, pastes and the console. All its refusals are BadInput.

tokens.py cuts a text up. entries.py sorts the tokens into games, with columns.py for tables, and
sgf.py and psq.py make the same entries of other programs' files. numbering.py finds an entry's
turn numbers, replay.py plays it by one game's rules, and reader.py chooses the entry and the rules.
"""
