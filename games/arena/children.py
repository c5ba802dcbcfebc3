"""Starting one of this package's programs, in a process of its own."""

import subprocess
import sys
from pathlib import Path
from typing import IO, Any


def start(
    program: str, *arguments: str, stdin: IO[Any] | int | None = None, stdout: IO[Any] | int
) -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-m", f"{__package__}.{program}", *arguments]
    return subprocess.Popen(command, stdin=stdin, stdout=stdout, cwd=Path(__file__).parents[2])
