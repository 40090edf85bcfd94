"""Bytes to text, whichever editor saved them."""

import codecs

from kg_core.findings import Finding, InvalidWorldError, Source, error, warning

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, file: str, findings: list[Finding]) -> str:
    """UTF-8, -16 or -32, with any line ending. Anything else is read as Windows-1252, with a warning."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as problem:
        at = Source(file, data.count(b"\n", 0, problem.start) + 1)
        if encoding != "utf-8" or b"\0" in data:
            raise InvalidWorldError([error("encoding", "This is not a text file.", at)]) from None
        text = data.decode("cp1252", errors="replace")
        message = "The file is not UTF-8, so it was read as Windows-1252. Accents may be wrong."
        findings.append(warning("encoding", message, at, mend="Save it as UTF-8."))
    return text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero half of its first characters.
    if data[1:4:2] == b"\0\0":
        return "utf-16-le"
    return "utf-16-be" if data[0:4:2] == b"\0\0" else "utf-8"
