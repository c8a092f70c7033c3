"""Builds the Windows installer and the portable zip in dist/, on Linux. `./run package` runs it.

Both hold one folder, made from the wheel and whatever the wheel says that it needs:

    logitlab-runtime/
        python.exe, Lib/, DLLs/    CPython, with Logit Lab in its site-packages
        bin/                       the commands
        licences/
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import Distribution
from pathlib import Path

from . import launchers, licences, runtime, trimming

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
RUNTIME = "logitlab-runtime"
MOST_INSTALLER_BYTES = 80_000_000


def say(words: str) -> None:
    print(f"package: {words}", file=sys.stderr)


def build_wheel(scratch: Path) -> Path:
    # With no format named, build makes the wheel from the sdist, so a stale build/ cannot leak in.
    command = [sys.executable, "-m", "build", "--installer=uv", "--outdir", scratch / "wheel", ROOT]
    built = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if built.returncode:
        sys.exit(built.stdout)
    return next(scratch.glob("wheel/*.whl"))


def assemble(folder: Path, scratch: Path) -> str:
    """Fills the folder that both packages hold, and gives Logit Lab's version."""
    site, python, packages = folder / runtime.SITE, scratch / "python", scratch / "packages"
    say("fetching Python and the libraries for Windows")
    runtime.fetch_python(python, "win-64", packages)
    runtime.install_wheel(build_wheel(scratch), python / runtime.SITE)
    trimming.copy_what_runs(python, folder)
    licences.collect(packages, site, folder / "licences")
    (program,) = Distribution.discover(name="logitlab", path=[str(site)])
    launchers.write_commands(program, folder)
    launchers.write_icon(ROOT / "resources/icons/logitlab.svg", folder / "logitlab.ico")
    shutil.copy(HERE / "user_path.py", folder)
    say("compiling")
    runtime.compile_modules(folder, scratch / "compiler")
    return program.version


def run_nsis(script: str, **values: object) -> None:
    definitions = [f"-D{name.upper()}={value}" for name, value in values.items()]
    subprocess.run(
        ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, HERE / script], check=True
    )


def main() -> None:
    parser = argparse.ArgumentParser("./run package", description=__doc__.splitlines()[0])
    parser.add_argument("--output", type=Path, default=ROOT / "dist", metavar="FOLDER")
    output = parser.parse_args().output.absolute()
    if not shutil.which("makensis"):
        sys.exit("package: install NSIS 3, so that makensis is on the PATH, and try again.")
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        portable = scratch / "Logit Lab"
        version = assemble(portable / RUNTIME, scratch)
        shared = {"version": version, "runtime": RUNTIME, "files": portable / RUNTIME}

        say("compressing, which takes a few minutes")
        installer = scratch / f"LogitLab-{version}-setup.exe"
        run_nsis("setup.nsi", output=installer, **shared)
        if (size := installer.stat().st_size) > MOST_INSTALLER_BYTES:
            sys.exit(f"package: the installer has {size:,} bytes, over {MOST_INSTALLER_BYTES:,}.")
        run_nsis("portable.nsi", output=portable / "Logit Lab.exe", **shared)
        stem = str(scratch / f"LogitLab-{version}-portable")
        archive = Path(shutil.make_archive(stem, "zip", scratch, portable.name))
        for made in (installer, archive):
            kept = Path(shutil.move(made, output / made.name))
            print(f"{kept}  {kept.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
