"""Bytes into text, for lessons and tables alike."""

from charset_normalizer import from_bytes

# Latin-1 accepts any bytes, so there is always a match.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


def decode(data: bytes) -> str:
    """The text of a file saved as UTF-8, as UTF-16 or UTF-32 with a byte-order mark, or as Windows-1252 or Latin-1."""
    # Tables and formulas look like noise to the library's prose statistics. A one-byte sample
    # takes those out of play, so that the first encoding in which all the bytes are valid wins.
    matches = from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=1, threshold=100, preemptive_behaviour=False
    )
    return str(matches.best())
