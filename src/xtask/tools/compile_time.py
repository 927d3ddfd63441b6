"""Prints the CPU time that this interpreter takes to compile the Python files in a folder.

INTERPRETER compile_time.py FOLDER
"""

import contextlib
import sys
import time
import warnings
from pathlib import Path


def main() -> None:
    warnings.simplefilter("ignore")
    sources = [path.read_bytes() for path in sorted(Path(sys.argv[1]).rglob("*.py"))]
    start = time.process_time()
    for source in sources:
        with contextlib.suppress(SyntaxError):
            compile(source, "<file>", "exec")
    seconds = time.process_time() - start
    print(f"{len(sources)} files, {sum(map(len, sources))} bytes: {seconds:.3f} s")


if __name__ == "__main__":
    main()
