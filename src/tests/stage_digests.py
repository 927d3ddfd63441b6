"""Prints a digest of the tokens, the syntax tree and the code of each Python file in some paths.

    PYTHONHASHSEED=0 INTERPRETER stage_digests.py PATH ...

Two interpreters agree on those files if they print the same.
"""

import ast
import io
import sys
import tokenize
import warnings
from collections.abc import Callable
from pathlib import Path
from types import CodeType

NOT_FIELDS = ("co_lnotab", "co_lines", "co_positions", "co_branches")
FIELDS = [name for name in dir(CodeType) if name.startswith("co_") and name not in NOT_FIELDS]


def describe(value: object) -> str:
    match value:
        case CodeType():
            return describe(tuple(getattr(value, name) for name in FIELDS))
        case tuple():
            return f"({','.join(map(describe, value))})"
        case frozenset():
            return f"{{{','.join(sorted(map(describe, value)))}}}"
        case _:
            return ascii(value)


def tokens(source: bytes) -> object:
    return tuple(tokenize.tokenize(io.BytesIO(source).readline))


def tree(source: bytes) -> object:
    return ast.dump(ast.parse(source), include_attributes=True)


def code_from_text(source: bytes) -> object:
    return describe(compile(source, "<file>", "exec"))


def code_from_tree(source: bytes) -> object:
    return describe(compile(ast.parse(source, "<file>"), "<file>", "exec"))


def digest(stage: Callable[[bytes], object], source: bytes) -> str:
    try:
        return f"{hash(stage(source)) % 2**64:016x}"
    except (SyntaxError, ValueError, RecursionError, tokenize.TokenError) as error:
        return type(error).__name__


def main() -> None:
    warnings.simplefilter("ignore")
    sys.set_int_max_str_digits(0)
    for root in map(Path, sys.argv[1:]):
        for path in sorted(root.rglob("*.py")) if root.is_dir() else [root]:
            stages = (tokens, tree, code_from_text, code_from_tree)
            print(*(digest(stage, path.read_bytes()) for stage in stages), path)


if __name__ == "__main__":
    main()
