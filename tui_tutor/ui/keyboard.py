"""Bytes from the terminal, as events.

The stream is cut into whole sequences here, and Textual only names them. Left to itself, it types out any sequence
that it does not know or that a slow link has split, and joins Esc to the key after it.
"""

import re
from codecs import getincrementaldecoder

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.message import Message

ESC = b"\x1b"
LONGEST = 32  # bytes in a sequence worth naming
PATIENCE = 5.0  # seconds to wait for the rest of a sequence or a paste

_PIECE = re.compile(
    rb"""
      \x1b\[200~ (?P<paste>.*?) \x1b\[201~
    | \x1b\[M...                                           # a legacy mouse report
    | (?P<unfinished> \x1b (?: \[200~.* | \[M.{0,2} | \[\[?[0-?]* | O | ) \Z )
    | (?P<sequence> \x1b (?: \[\[?[0-?]*[ -~] | O[@-~] | [bf\x7f] ) )  # the last are word keys on a Mac
    | (?P<escape> \x1b )
    | (?P<text> [^\x1b]+ )
    """,
    re.DOTALL | re.VERBOSE,
)


class Keyboard:
    def __init__(self) -> None:
        self._held = b""
        self._decoder = getincrementaldecoder("utf-8")("ignore")

    @property
    def patience(self) -> float | None:
        """Seconds of silence after which to `give_up`, if something is unfinished."""
        if not self._held:
            return None
        return constants.ESCAPE_DELAY if self._held == ESC else PATIENCE

    def feed(self, data: bytes) -> list[Message]:
        data, self._held = self._held + data, b""
        found: list[Message] = []
        for piece in _PIECE.finditer(data):
            match piece.lastgroup:
                case "paste":
                    found.append(events.Paste(piece["paste"].decode(errors="ignore")))
                case "unfinished":
                    self._held = piece[0]
                case "sequence" if len(piece[0]) <= LONGEST:
                    found += XTermParser().feed(piece[0].decode())
                case "escape":
                    found.append(events.Key("escape", None))
                case "text" if text := self._decoder.decode(piece[0]):
                    found += XTermParser().feed(text)
        return found

    def give_up(self) -> list[Message]:
        """Nothing more came. A lone ESC was the key, and anything longer was noise."""
        held, self._held = self._held, b""
        return [events.Key("escape", None)] if held == ESC else []
