import pytest

from scripts import environment


@pytest.mark.parametrize(
    ("version", "advice"), [((3, 10), "3.11, 3.12 or 3.13"), ((3, 14), "needs a C compiler")]
)
def test_another_python_gets_advice(version, advice):
    assert advice in environment.version_advice(version)
    assert environment.version_advice((3, 11)) is environment.version_advice((3, 13)) is None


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
