import sys
import tomllib

import environment
import pytest
import pythons

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="its programs are shell scripts")


@pytest.fixture
def too_new(tmp_path, monkeypatch):
    """A machine whose only Python is unsuitable. It returns a way to add a program."""

    def install(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    install.good = sys.executable
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", install("python3.14", "exit 1"))
    return install


def test_requires_python_names_the_versions_that_the_set_up_accepts():
    project = tomllib.loads((environment.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    minors = sorted(int(version[2:]) for version in pythons.VERSIONS)
    assert project["project"]["requires-python"] == f">=3.{minors[0]},<3.{minors[-1] + 1}"
    assert environment.choose_python() == sys.executable


def test_a_python_of_another_version_is_unsuitable(monkeypatch):
    ours = "{}.{}".format(*sys.version_info)
    monkeypatch.setattr(pythons, "_PROBE", pythons._PROBE.replace(ours, "3.99"))
    assert pythons.probe(sys.executable) is None


@on_posix
@pytest.mark.parametrize(("name", "own_words"), [("python3.12", 0), ("py", 1), ("uv", 5)])
def test_a_suitable_python_is_found_or_fetched(too_new, name, own_words):
    too_new("python3.13", "exit 127")  # As pyenv's stand-in for one that is not selected.
    too_new(name, f'shift {own_words}; exec "{too_new.good}" "$@"')
    assert environment.choose_python() == too_new.good


@on_posix
@pytest.mark.parametrize(
    ("system", "program", "command"),
    [
        ("linux", "dnf", "sudo dnf install python3.13"),
        ("linux", "apt-get", "pipx run uv python install 3.13"),
        ("darwin", "other", "brew install python@3.13"),
    ],
)
def test_failing_that_one_command_is_given(too_new, monkeypatch, capsys, system, program, command):
    too_new(program, "")
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(SystemExit, match="2"):
        environment.choose_python()
    assert capsys.readouterr().err.endswith(f"{command}\n")


@pytest.fixture
def debian(monkeypatch):
    """A Debian that lacks OpenAL and Tiled, and the commands that were run on it."""
    commands = []
    monkeypatch.setattr(environment.shutil, "which", lambda name: name != "tiled")
    monkeypatch.setattr(environment, "_lacks", lambda package: package == "libopenal1")
    monkeypatch.setattr(environment, "_succeeds", lambda command: commands.append(command) or True)
    monkeypatch.setenv("DEBIAN_FRONTEND", "")
    return commands


def test_root_on_debian_gets_the_missing_packages(debian, monkeypatch):
    monkeypatch.setattr(environment.os, "geteuid", lambda: 0, raising=False)
    environment.provide_system_packages(environment.TEST_PROGRAMS)
    assert debian[-1][:2] + debian[-1][-2:] == ["apt-get", "install", "libopenal1", "tiled"]


def test_anyone_else_is_given_the_exact_command(debian, monkeypatch, capsys):
    monkeypatch.setattr(environment.os, "geteuid", lambda: 1000, raising=False)
    environment.provide_system_packages(())
    assert debian == []
    assert capsys.readouterr().err.endswith("sudo apt-get install libopenal1\n")
