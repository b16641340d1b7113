"""Text as people save it and send it."""

from typing import BinaryIO

import webencodings

MOST_BYTES = 20_000_000  # 10,000 long games take under 5 MB
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # some scripts spell with them
_PLAIN = dict.fromkeys(("\r\n", *"\r\v\f\x85\u2028\u2029"), "\n")
_PLAIN |= {"\N{NO-BREAK SPACE}": " ", "\N{BYTE ORDER MARK}": ""}


class BadInput(ValueError):
    """What was typed or read cannot be used. The message is for whoever wrote it."""


def read_text(file: BinaryIO) -> str:
    """A file in UTF-8 or, after a byte-order mark, UTF-16. A stray byte costs only its letter."""
    content = file.read(MOST_BYTES + 1)
    refuse_if_large(content)
    return tidy(webencodings.decode(content, "utf-8")[0])


def tidy(text: str) -> str:
    """`text` with plain line endings and spaces."""
    refuse_if_large(text)
    if "\0" in text:
        raise BadInput("This is not a text file. Save it as UTF-8.")
    for odd, plain in _PLAIN.items():
        text = text.replace(odd, plain)
    return text


def refuse_if_large(content: bytes | str) -> None:
    if len(content) > MOST_BYTES:
        raise BadInput(f"This is larger than the limit of {MOST_BYTES // 1_000_000} MB.")


def harmless(text: str, longest: int = 60) -> str:
    """Somebody else's words, on one short line, with control codes spelled out."""
    text = " ".join(text[: 10 * longest].split())
    shown = "".join(c if c.isprintable() or c in _JOINERS else ascii(c)[1:-1] for c in text)
    return shown if len(shown) <= longest else f"{shown[: longest - 3]}..."
