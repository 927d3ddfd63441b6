"""Looks for the text of each of CPython's errors, warnings and audit events in pyspec's sources.

Usage: messages.py CPYTHON_CHECKOUT

It reads the files of `Objects/` and `Python/` that `spec/files.toml` calls mapped or partly mapped.
A text that is not found must come from a function that `spec/messages.toml` excuses. Finding a
text shows that its branch was not overlooked; the conformance cases show when it is taken.
"""

import argparse
import re
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

PROJECT = Path(__file__).parents[3]
HOLE = "\0"
"""Stands for a conversion such as `%s` or `{name}`."""

STRING = r'"(?:[^"\\]|\\.)*"'
CHARACTER = r"'(?:[^'\\\n]|\\.)'"
COMMENT = r"/\*.*?\*/|//[^\n]*"
C_TOKEN = re.compile(rf"{COMMENT}|{CHARACTER}|(?:{STRING}\s*)+|\w+|[(),;=?:{{}}]", re.DOTALL)
RUST_TOKEN = re.compile(rf"//[^\n]*|{CHARACTER}|{STRING}", re.DOTALL)
C_CONVERSION = re.compile(r"%[-#0-9.*]*(?:ll|[lzjt])?[a-zA-Z]")
RUST_CONVERSION = re.compile(r"(?<!\{)\{[\w.]*(?::[^{}]*)?\}")

REPORTS = re.compile(r"(?i)err|warn|exc(?!eption$)|raise|fail")
"""The calls whose strings are messages. So is any string that is assigned and has a space."""
ABORTS = re.compile(r"(?i)fatal|assert|STATUS|INIT_ERR|stderr|SPECIALIZATION")
OTHER_BUILDS = re.compile(
    r"#\s*(?:ifdef |ifndef (?=NDEBUG)|(?:el)?if defined ?\(?)(?:MS_WIN|Py_DEBUG|Py_GIL_DISABLED"
    r"|Py_STATS|Py_REF_DEBUG|Py_TRACE_REFS|_Py_TIER2|_Py_JIT|__APPLE__|__EMSCRIPTEN__|NDEBUG)[^|]*$"
)


@dataclass(frozen=True)
class Message:
    file: str
    line: int
    function: str
    text: str


def unquote(literals: str) -> str:
    text = "".join(literal[1:-1] for literal in re.findall(STRING, literals, re.DOTALL))
    return re.sub(r"\\([\"'\\])", r"\1", re.sub(r"\\\n\s*", "", text))


def this_build(source: str) -> str:
    """Blanks the lines that serve other platforms and builds."""
    skipping: list[bool] = []
    lines = []
    for line in source.split("\n"):
        if re.match(r"\s*#\s*(else|elif|endif)", line):
            skipping.pop()
        if re.match(r"\s*#\s*(if|else|elif)", line):
            skipping.append(OTHER_BUILDS.search(line) is not None)
        lines.append("" if any(skipping) else line)
    return "\n".join(lines)


@cache
def symbols() -> dict[str, list[tuple[str, int, int]]]:
    index: dict[str, list[tuple[str, int, int]]] = {}
    for line in (PROJECT / "spec/symbols.txt").read_text(encoding="utf-8").splitlines()[2:]:
        if line.startswith("["):
            section = index[line[1:-1]] = []
        else:
            name, first, last = line.split()
            section.append((name, int(first), int(last)))
    return index


def messages_of(checkout: Path, file: str) -> Iterator[Message]:
    source = this_build((checkout / file).read_text(encoding="utf-8"))
    calls: list[str] = []
    previous = ""
    for match in C_TOKEN.finditer(source):
        token = match[0]
        if token == "(":
            calls.append(previous)
        elif token == ")":
            del calls[-1:]
        elif token[0] == '"' and not any(map(ABORTS.search, calls)):
            text = C_CONVERSION.sub(HOLE, unquote(token).replace("%%", "\1")).replace("\1", "%")
            line = source.count("\n", 0, match.start()) + 1
            inside = [name for name, first, last in symbols()[file] if first <= line <= last]
            if not inside or inside[0].startswith(("_PyExc_", "PyStructSequence_Unnamed")):
                wanted = False
            elif calls and "Audit" in calls[-1]:
                wanted = previous == "(" or source[: match.start()].endswith(("tstate, ", "ts, "))
            elif calls:
                wanted = " " in text and REPORTS.search(calls[-1]) is not None
            else:
                wanted = " " in text and "\\n" not in text and previous in ("=", "?", ":", "return")
            if wanted:
                yield Message(file, line, inside[0], text)
        previous = token


def pattern(template: str) -> re.Pattern[str]:
    return re.compile("(.*)".join(map(re.escape, template.split(HOLE))))


class Sources:
    """The string literals of the interpreter."""

    def __init__(self) -> None:
        self.literals = {
            RUST_CONVERSION.sub(HOLE, unquote(token)).replace("{{", "{").replace("}}", "}")
            for crate in ("parser", "runtime", "modules")
            for path in (PROJECT / "src" / crate).rglob("*.rs")
            for token in RUST_TOKEN.findall(path.read_text(encoding="utf-8"))
            if token[0] == '"'
        }
        self.trimmed = {literal.strip(f" {HOLE}") for literal in self.literals}
        self.templates = [
            pattern(literal)
            for literal in self.literals
            if HOLE in literal and re.search("[a-z] | [a-z]", literal)
        ]

    def have(self, text: str) -> bool:
        """Whether `text` is a literal, a special case of one, or put together from several."""
        if text.strip(f" {HOLE}") in self.trimmed:
            return True
        if HOLE in text and any(map(pattern(text).fullmatch, self.literals)):
            return True
        matches = filter(None, (template.fullmatch(text) for template in self.templates))
        return any(all(map(self.have_piece, match.groups())) for match in matches)

    def have_piece(self, piece: str) -> bool:
        """A single word may be computed, as the name of a type is."""
        return " " not in piece.strip(f" {HOLE}") or self.have(piece)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path, help="the sources of the pinned CPython")
    checkout = parser.parse_args().checkout

    status = tomllib.loads((PROJECT / "spec/files.toml").read_text(encoding="utf-8"))
    files = [*status["mapped"], *status["partly-mapped"]]
    files += [file for file in symbols() if re.fullmatch(r"Objects/stringlib/\w+\.h", file)]
    excuses = tomllib.loads((PROJECT / "spec/messages.toml").read_text(encoding="utf-8"))
    reasons = {
        (file, function): reason
        for reason, table in excuses.items()
        for file, functions in table.items()
        for function in functions.split()
    }

    sources = Sources()
    counts: Counter[str] = Counter()
    unused = set(reasons)
    for file in sorted(file for file in files if file.startswith(("Objects/", "Python/"))):
        for message in messages_of(checkout, file):
            place = file, message.function
            verdict = "found" if sources.have(message.text) else reasons.get(place, "missing")
            counts[verdict] += 1
            if verdict == "missing":
                print(f"{file}:{message.line} {message.function}:", message.text.replace(HOLE, "…"))
            elif verdict != "found":
                unused.discard(place)
    for file, function in sorted(unused):
        print(f"{file} {function}: needs no excuse")
    print(f"{counts.total()} messages:", ", ".join(f"{n} {v}" for v, n in counts.most_common()))
    return 1 if counts["missing"] or unused else 0


if __name__ == "__main__":
    sys.exit(main())
