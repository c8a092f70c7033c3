"""`user_path.py add|remove` puts the commands on the user's PATH, or takes them off.

The installer runs it. NSIS's own strings end at 1,024 characters, and would cut a long PATH short.
"""

import sys
from contextlib import suppress
from pathlib import Path


def edited(path: str, folder: str, *, present: bool) -> str:
    """Every other entry stays just as it was written."""
    entries = path.split(";") if path else []
    others = [entry for entry in entries if entry.lower() != folder.lower()]
    return ";".join([*others, folder] if present else others)


def main(verb: str) -> None:
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        path, kind = "", winreg.REG_EXPAND_SZ
        with suppress(FileNotFoundError):
            path, kind = winreg.QueryValueEx(key, "Path")
        commands = str(Path(__file__).with_name("bin"))
        winreg.SetValueEx(key, "Path", 0, kind, edited(path, commands, present=verb == "add"))


if __name__ == "__main__":
    main(sys.argv[1])
