"""Gets CPython for Windows from conda-forge, and installs the wheel into it."""

import asyncio
import subprocess
import sys
from pathlib import Path

import rattler

PYTHON = "3.13"
SITE = Path("Lib", "site-packages")


def fetch_python(prefix: Path, platform: str, packages: Path | None = None) -> None:
    """Each conda package is also unpacked in `packages`, where its licence can be read."""

    async def fetch() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [f"python {PYTHON}.*", f"python_abi * *_cp{PYTHON.replace('.', '')}"],
            platforms=[platform, "noarch"],
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        system = rattler.Subdir(platform)
        await rattler.install(records, prefix, packages, platform=system, show_progress=False)

    asyncio.run(fetch())


def install_wheel(wheel: Path, site: Path) -> None:
    """With uv, since pip would choose the dependencies for the system that it runs on."""
    target = ["--python-platform=x86_64-pc-windows-msvc", f"--python-version={PYTHON}"]
    options = ["--quiet", "--link-mode=copy", "--target", site]
    subprocess.run(
        [sys.executable, "-m", "uv", "pip", "install", *target, *options, wheel], check=True
    )


def compile_modules(folder: Path, compiler: Path) -> None:
    """Otherwise the first start would be slow, and so would each one from a read-only drive."""
    # Bytecode depends on Python's version, and not on the system.
    fetch_python(compiler, str(rattler.Subdir.current()))
    # Installers and zips round the times of files, so bytecode must not be checked against them.
    options = ["-q", "-j0", "--invalidation-mode=unchecked-hash", "-s", folder]
    subprocess.run(
        [compiler / "bin/python", "-I", "-W", "ignore", "-m", "compileall", *options, folder],
        check=True,
    )
