"""A second process, which works while the first leaves a core idle: in a download, a link or a waiting browser."""

import os
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")


def _with_output(work: Callable[[], T], priority: int) -> tuple[T, str]:
    os.nice(max(priority - os.nice(0), 0))
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
        result = work()
        sys.stdout.flush()
        output.seek(0)
        return result, output.read()


class Background(ProcessPoolExecutor):
    """Runs jobs in order. Each one's output is held back until its result is collected."""

    def __init__(self) -> None:
        super().__init__(max_workers=1)

    def start(self, work: Callable[[], T], *, gives_way: bool = False) -> Callable[[], T]:
        """Returns the means to collect it. Once a job gives way to other processes, all later ones do."""
        sys.stdout.flush()
        job: Future[tuple[T, str]] = self.submit(_with_output, work, 19 if gives_way else 0)

        def collect() -> T:
            result, output = job.result()
            print(output, end="", flush=True)
            return result

        return collect
