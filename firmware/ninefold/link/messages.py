"""What the two ends say to each other: a kind, some bytes and a CRC-32, as one line of base64.

Text cannot hold a Ctrl-C, so that stays the way in. A line that fails its check is ignored.
"""

from binascii import a2b_base64, b2a_base64, crc32
from struct import pack

# To the Pico.
KEYS = b"k"  # those that are down. It is repeated, to show that the window is still there.
# A game to put on the board: its name, a space, a byte of 2 * `given` + `option_on`, and its moves.
LOAD = b"l"
GO_TO = b"g"  # opens the review or, if it is open, shows the move of this number
BYE = b"b"

# From the Pico.
FRAME = b"F"  # red, green and blue for each key
TONE = b"T"  # as TONE_LAYOUT. It also answers each KEYS, to show that the Pico is still there.
STATUS = b"S"  # the app's report as a Python literal, a newline, and the session as it is saved

TONE_LAYOUT = "<IH"  # ms on the Pico's clock, and Hz


def seal(kind: bytes, content: bytes = b"") -> bytes:
    message = kind + content
    return b2a_base64(message + pack("<I", crc32(message)))


def unseal(line: bytes) -> "tuple[bytes, bytes]":
    """The kind and the content, which are both empty if the line is not a message."""
    try:
        data = a2b_base64(line)
    except ValueError:
        return b"", b""
    message = data[:-4]
    return (message[:1], message[1:]) if data[-4:] == pack("<I", crc32(message)) else (b"", b"")
