"""Runs the book's examples on the interpreter that runs this file, and compares their records.

With --record, which only the pinned CPython accepts, it writes the records. Each example runs in a
forked process, so it costs a millisecond and leaves nothing behind. docs/book.md lists the views.
"""

import argparse
import ast
import difflib
import dis
import io
import os
import re
import subprocess
import symtable
import sys
import tempfile
import tokenize
import tomllib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from types import CodeType, ModuleType

ROOT = Path(__file__).resolve().parents[3]
WRITTEN = ROOT / "mdbook/src"
FILENAME = "example.py"
EXAMPLE = re.compile(
    r"^(?P<source>```python(?P<view>[^\n]*)\n(?P<program>.*?)^```\n)"
    r"(?:\n*```output\n(?P<record>.*?)^```\n)?",
    re.MULTILINE | re.DOTALL,
)
STORY = re.compile(r'<script id="story".*?</script>', re.DOTALL)
# CPython does not expose its flow graph, so these records come from `pyspec-oracle show`.
ORACLE_VIEWS = ("graph", "diff")
HOT_LOOP = "def hot():\n    for _ in range(9):\n        {}\nfor _ in range(3):\n    hot()\n"


def run(program: str) -> None:
    main = sys.modules["__main__"] = ModuleType("__main__")
    exec(compile(program, FILENAME, "exec"), vars(main))


def code_objects(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_objects(constant)


def show_bytecode(program: str, *wanted: str) -> None:
    codes = code_objects(compile(program, FILENAME, "exec"))
    shown = [code for code in codes if not wanted or code.co_name in wanted]
    for code in shown:
        text = re.sub(r"<code object (.+?) at 0x.*?\d>", r"<code \1>", dis.Bytecode(code).dis())
        heading = f"{code.co_qualname}:\n" if len(shown) > 1 else ""
        print(heading + re.sub(r"\n+", "\n", text), end="")


def show_tokens(program: str) -> None:
    for token in tokenize.generate_tokens(io.StringIO(program).readline):
        print(f"{tokenize.tok_name[token.exact_type]} {token.string}".rstrip())


def tree_lines(node: ast.AST, label: str, indent: str) -> Iterator[str]:
    """Operators, contexts and plain values stand beside their node."""
    beside = [type(node).__name__]
    below: list[str] = []
    for field, value in ast.iter_fields(node):
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, ast.stmt) or (isinstance(item, ast.AST) and item._fields):
                below += tree_lines(item, f"{field}: ", indent + "  ")
            elif isinstance(item, ast.AST):
                beside.append(type(item).__name__)
            elif item is not None or field == "value":
                beside.append(repr(item))
    yield indent + label + " ".join(beside)
    yield from below


def show_tree(program: str) -> None:
    for statement in ast.parse(program).body:
        print(*tree_lines(statement, "", ""), sep="\n")


def scope_lines(table: symtable.SymbolTable, indent: str) -> Iterator[str]:
    scopes = {1: "local", 2: "global, explicit", 3: "global, implicit", 4: "free", 5: "cell"}
    yield f"{indent}{table.get_type()} {table.get_name()}"
    for symbol in table.get_symbols():
        yield f"{indent}  {scopes[vars(symbol)['_Symbol__scope']]}: {symbol.get_name()}"
    for child in table.get_children():
        if child.get_name() != "__annotate__":
            yield from scope_lines(child, indent + "  ")


def show_scopes(program: str) -> None:
    print(*scope_lines(symtable.symtable(program, FILENAME, "exec"), ""), sep="\n")


def captured(action: Callable[[], object]) -> str:
    """What a forked process prints on both streams, and the exception that ends it."""
    sys.stdout.flush()
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        os.dup2(writer, 1)
        sys.stderr = sys.stdout
        try:
            action()
        except BaseException as error:
            print(f"{type(error).__name__}: {error}".removesuffix(": "))
        finally:
            sys.stdout.flush()
            os._exit(0)
    os.close(writer)
    with open(reader, encoding="utf-8") as pipe:
        output = pipe.read()
    status = os.waitpid(child, 0)[1]
    return output + (f"\nthe interpreter died with status {status}\n" if status else "")


def output_of(program: str, view: list[str]) -> str:
    match view:
        case ["dis", *names]:
            return captured(lambda: show_bytecode(program, *names))
        case ["tokens"]:
            return captured(lambda: show_tokens(program))
        case ["ast"]:
            return captured(lambda: show_tree(program))
        case ["scopes"]:
            return captured(lambda: show_scopes(program))
        case _:
            return captured(lambda: run(program))


def ask_oracle(oracle: Path, program: str, command: str, *options: str) -> str:
    """Returns what it prints, or the page that it writes."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, FILENAME).write_text(program, encoding="utf-8")
        arguments = [str(oracle), command, FILENAME, *options]
        printed = subprocess.run(arguments, cwd=folder, stdout=subprocess.PIPE, check=True).stdout
        page = Path(folder, "page.html")
        return (page.read_bytes() if page.exists() else printed).decode()


def flow_graph(oracle: Path, program: str, view: str, stage: str, name: str = "<module>") -> str:
    """The first run of a pass on a unit, as a difference or as the graph that it leaves."""
    steps = ask_oracle(oracle, program, "show", "--stage", stage).split("\n\n")
    lines = next(it for it in steps if it.startswith(f"{name} (")).splitlines()[1:]
    if view == "graph":
        lines = [line[2:] for line in lines if not line.startswith("-")]
    return "".join(line + "\n" for line in lines)


class Checker:
    def __init__(self, oracle: Path | None, records: bool) -> None:
        self.oracle, self.records = oracle, records
        self.examples = self.faults = 0

    def fail(self, message: str) -> None:
        self.faults += 1
        print(message)

    def page(self, path: Path) -> None:
        text = path.read_text(encoding="utf-8")
        self.store(path, text, EXAMPLE.sub(lambda found: self.example(path, found), text))

    def store(self, path: Path, old: str, new: str) -> None:
        if self.records and new != old:
            draft = path.with_name(path.name + ".draft")
            draft.write_text(new, encoding="utf-8")
            draft.replace(path)

    def example(self, path: Path, found: re.Match[str]) -> str:
        """Returns the example with its present output."""
        view = [word for word in found["view"].split() if word != "folded"]
        line = found.string.count("\n", 0, found.start()) + 1
        place, program, record = f"{path}:{line}", found["program"], found["record"] or ""
        if not view or view[0] not in ORACLE_VIEWS:
            output = output_of(program, view)
        elif self.oracle:
            output = flow_graph(self.oracle, program, *view)
        else:
            return found[0]
        if self.oracle and view[:1] == ["steps"]:
            name = view[1].partition("#")[0]
            self.stepper(self.oracle, WRITTEN / f"steps/{name}.html", program, view[2:])

        self.examples += 1
        output = "".join(line.rstrip() + "\n" for line in output.splitlines())
        if not output or re.search(r" at 0x|^```", output, re.MULTILINE):
            self.fail(f"{place}: the output is empty, or holds an address or a fence\n{output}")
            return found[0]
        if output != record and self.records:
            print(f"{place}\n{output}", end="")
        elif output != record:
            lines = difflib.ndiff(record.splitlines(), output.splitlines())
            self.fail(f"{place}: {sys.implementation.name} differs\n" + "\n".join(lines))
        return f"{found['source']}\n```output\n{output}```\n"

    def stepper(self, oracle: Path, path: Path, program: str, options: list[str]) -> None:
        old = path.read_text(encoding="utf-8") if path.exists() else ""
        new = ask_oracle(oracle, program, "explain", "--html", "page.html", *options)
        self.store(path, old, new)
        if STORY.findall(new) != STORY.findall(old) and not self.records:
            self.fail(f"{path} has other steps than `pyspec-oracle explain`: record it again")

    def opcodes(self, path: Path) -> None:
        for name, (_, *programs) in tomllib.loads(path.read_text(encoding="utf-8")).items():
            for program in programs:
                self.examples += 1
                if problem := captured(partial(find_opcode, name, program, self.oracle)):
                    self.fail(f"{path}: {name}: {problem}")


def find_opcode(name: str, program: str, oracle: Path | None) -> None:
    """Prints a complaint unless the program gives rise to the opcode."""
    if dis.opmap.get(name, 0) > 255:
        listing = oracle and ask_oracle(oracle, program, "show", "--stage", "passes")
        if listing and name not in listing.split():
            print("no pass emits it")
        return
    is_watched = name.startswith("INSTRUMENTED_")
    if name not in dis.opmap:
        *setup, line = program.splitlines()
        program = "\n".join([*setup, HOT_LOOP.format(line)])
    module = compile(program, FILENAME, "exec")
    if is_watched:
        watch(module, name.removeprefix("INSTRUMENTED_"))
    elif name not in dis.opmap:
        exec(module, {"__name__": "__main__"})
    # `dis` hides instrumentation. In code that has not run, no cache entry looks like it.
    raw = (code._co_code_adaptive for code in code_objects(module))  # type: ignore[attr-defined]
    found = {dis.opname[number] for code in raw for number in code[::2]} if is_watched else set()
    for code in code_objects(module):
        found |= {it.opname for it in dis.get_instructions(code, adaptive=name not in dis.opmap)}
    if name not in found:
        print("its program gives only", *sorted(found))


def watch(module: CodeType, instruction: str) -> None:
    """Turns on the local events. Those of lines and instructions would hide all the others."""
    events = vars(sys.monitoring.events)
    names = ["PY_START", "PY_RETURN", "PY_YIELD", "CALL", "JUMP", "STOP_ITERATION"]
    names += ["BRANCH_LEFT", "BRANCH_RIGHT"]
    wanted = [instruction] if instruction in ("LINE", "INSTRUCTION") else names
    sys.monitoring.use_tool_id(0, "book")
    for code in code_objects(module):
        sys.monitoring.set_local_events(0, code, sum(events[name] for name in wanted))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="pages, folders or opcodes.toml")
    parser.add_argument("--record", action="store_true", help="write the records")
    parser.add_argument("--oracle", type=Path, help="pyspec-oracle, for flow graphs and steppers")
    options = parser.parse_args()
    pin = (ROOT / "spec/python-version").read_text().strip()
    if options.record and (sys.implementation.name, sys.version.split()[0]) != ("cpython", pin):
        parser.error(f"only CPython {pin} writes records")
    if os.environ.get("PYTHONHASHSEED") != "0":
        os.execve(sys.executable, sys.orig_argv, {**os.environ, "PYTHONHASHSEED": "0"})

    checker = Checker(options.oracle and options.oracle.resolve(), options.record)
    for given in options.paths or [WRITTEN, ROOT / "mdbook/opcodes.toml"]:
        for path in sorted(given.rglob("*.md")) if given.is_dir() else [given]:
            (checker.opcodes if path.suffix == ".toml" else checker.page)(path)
    print(f"{checker.examples} examples on {sys.implementation.name}: {checker.faults} faults")
    return int(checker.faults > 0)


if __name__ == "__main__":
    sys.exit(main())
