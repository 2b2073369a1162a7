"""Builds dist/arcade-suite, a folder that runs without Python, on the system that it is built on.

It sets up whatever is missing first, PyInstaller included.
"""

import shutil
import sys
from pathlib import Path

import environment

NAME = "arcade-suite"
WORK = environment.ROOT / "build"
FOLDER = environment.ROOT / "dist" / NAME

# A desktop entry needs the folder's full path, which is known only where it has been unpacked.
ADD_TO_MENU = f"""#!/bin/sh
# Adds Arcade Suite, where it lies now, to the desktop's menu of applications.
set -e
here=$(cd "$(dirname "$0")" && pwd)
menu="${{XDG_DATA_HOME:-$HOME/.local/share}}/applications"
mkdir -p "$menu"
{{
    grep -v -e '^Exec=' -e '^Icon=' "$here/{NAME}.desktop"
    printf 'Exec="%s/{NAME}"\\nIcon=%s/{NAME}.png\\n' "$here" "$here"
}} > "$menu/{NAME}.desktop"
echo "Added $menu/{NAME}.desktop"
"""
DESKTOP_ENTRY = f"""[Desktop Entry]
Type=Application
Name=Arcade Suite
Comment=Five games: a platformer, a match-3, a pirate RPG and two fighters
Categories=Game;ArcadeGame;
Terminal=false
Exec={NAME}
Icon={NAME}
"""


def build() -> None:
    from arcade_suite.shell.icon import icon

    WORK.mkdir(exist_ok=True)
    icon(256).save(picture := WORK / f"{NAME}.png")
    if sys.platform == "win32":  # A program there always has a console, or never has one.
        _freeze(picture, "--windowed")
        windowed = (FOLDER / f"{NAME}.exe").replace(WORK / "Arcade Suite.exe")
    _freeze(picture)
    shutil.copy(picture, FOLDER)
    if sys.platform == "win32":
        shutil.copy(windowed, FOLDER)
    if sys.platform == "linux":
        (FOLDER / f"{NAME}.desktop").write_text(DESKTOP_ENTRY)
        (FOLDER / "add-to-menu.sh").write_text(ADD_TO_MENU)
        (FOLDER / "add-to-menu.sh").chmod(0o755)
    print(f"Built {FOLDER}")


def _freeze(picture: Path, *options: str) -> None:
    import PyInstaller.__main__

    package = environment.ROOT / "arcade_suite"
    # Views, covers and themes are imported by name, where PyInstaller cannot see it.
    modules = (path.relative_to(environment.ROOT) for path in package.rglob("[!_]*.py"))
    packages = (path.parent.relative_to(environment.ROOT) for path in package.rglob("__init__.py"))
    PyInstaller.__main__.run(
        [
            str(package / "__main__.py"),
            f"--name={NAME}",
            *options,
            *([] if sys.platform == "linux" else [f"--icon={picture}"]),
            f"--paths={environment.ROOT}",
            *(f"--hidden-import={_module(path)}" for path in (*modules, *packages)),
            *(
                f"--add-data={environment.ROOT / n}:arcade_suite/{n}"
                for n in ("resources", "levels")
            ),
            "--collect-submodules=pyglet",
            "--collect-submodules=arcade.gl",
            "--collect-all=fontpkg_nunito",
            *(f"--copy-metadata={name}" for name in ("arcade", "pyglet", "pymunk")),
            *(f"--exclude-module={name}" for name in ("tkinter", "pytest", "mypy", "setuptools")),
            f"--distpath={FOLDER.parent}",
            f"--workpath={WORK}",
            f"--specpath={WORK}",
            "--noconfirm",
            "--log-level=WARN",
        ]
    )


def _module(path: Path) -> str:
    return ".".join(path.with_suffix("").parts)


if __name__ == "__main__":
    python = environment.prepare("standalone")
    if Path(sys.prefix) == environment.VENV:
        build()
    else:
        sys.exit(environment.run([python, __file__]))
