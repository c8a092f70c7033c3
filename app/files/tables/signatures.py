"""Tells a file's format from its first bytes."""

import re

_SIGNATURES = {
    "NumPy": rb"\x93NUMPY",
    # The name of an archive's first member follows 30 bytes of header.
    "NumPy archive": rb"PK\x03\x04.{26}[^/\x00]{1,200}?\.npy",
    "MATLAB": rb"MATLAB.{118}(\x00\x01IM|\x01\x00MI)",
    "SPSS": rb"\$FL[23]",
    "Stata": rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01",
    # None of the rest is read. They are here to be refused by name.
    "MATLAB 7.3": rb"MATLAB 7\.3 MAT",
    "Octave": rb"Octave-1-|# Created by Octave(.*?\n# name: ){2}",
    "HDF5": rb"\x89HDF",
    "Parquet": rb"PAR1\x15",
    "Arrow (Feather)": rb"ARROW1\x00|FEA1\x00",
    "Python pickle": rb"\x80[\x02-\x05]",
    "R data": rb"RD[XA][23]\n|X\n\x00",
    "SAS": rb"\x00{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}",
    "SQLite": rb"SQLite format 3",
    "PDF": rb"%PDF-",
    "JPEG": rb"\xff\xd8\xff",
    "JSON": rb'\s*(\[\s*)?\{\s*"[^"]*"\s*:|\s*\[\s*\[',
    "HTML or XML": rb"(?i:\s*<(\?xml|!doctype|html|table))",
    "gzip": rb"\x1f\x8b",
    "bzip2": rb"BZh\d1AY",
    "xz": rb"\xfd7zXZ",
    "7z": rb"7z\xbc\xaf",
    "RAR": rb"Rar!\x1a",
}
COMPRESSED = ("gzip", "bzip2", "xz", "7z", "RAR")


def format_of(data: bytes) -> str | None:
    """None for text and for workbooks."""
    start = data[:1_000_000].removeprefix(b"\xef\xbb\xbf")
    found = (name for name, mark in _SIGNATURES.items() if re.match(mark, start, re.DOTALL))
    return next(found, None)
