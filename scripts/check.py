"""Sets up whatever is missing, then runs every check. Any arguments go to pytest."""

import sys

import environment


def main() -> int:
    python = environment.prepare("dev")
    failed = []
    for name, *arguments in (
        ("ruff", "check", "."),
        ("ruff", "format", "--check", "."),
        ("mypy",),
        ("lint-imports",),
        ("pytest", "-q", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:]),
    ):
        title = " ".join([name, *arguments])
        print(f"\n== {title}", flush=True)
        if environment.run([python.with_name(name), *arguments], environment.ROOT):
            failed.append(title)
    for title in failed:
        print(f"Failed: {title}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
