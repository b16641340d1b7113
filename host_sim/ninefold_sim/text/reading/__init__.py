"""The one reader of games, for files, pastes and the console. All its refusals are BadInput.

text -> tokens.py -> entries.py -> replay.py -> reader.py -> Record
        sgf.py and psq.py make entries too
"""
