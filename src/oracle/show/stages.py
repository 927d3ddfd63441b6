"""The stages of compilation that Python's library exposes, for `pyspec-oracle show`.

It uses nothing of pyspec's own, so CPython can run it too, and must then print the same.
Each stage gives a value for JSON and a text.
"""

import ast
import dis
import io
import json
import symtable
import tokenize
from collections.abc import Callable, Iterator
from types import CodeType

type Shown = tuple[object, str]

SYMBOL_FLAGS = (
    "parameter",
    "type_parameter",
    "imported",
    "assigned",
    "annotated",
    "referenced",
    "declared_global",
    "nonlocal",
    "free_class",
    "comp_iter",
    "comp_cell",
)
CODE_FIELDS = (
    "qualname",
    "firstlineno",
    "argcount",
    "posonlyargcount",
    "kwonlyargcount",
    "stacksize",
    "flags",
    "names",
    "varnames",
    "cellvars",
    "freevars",
)


def literal(value: object) -> str:
    """The `repr` of a constant, with no address and no dependence on the hash seed."""
    match value:
        case CodeType():
            return f"<code {value.co_qualname}>"
        case frozenset() if value:
            return f"frozenset({{{', '.join(sorted(map(literal, value)))}}})"
        case _:
            return repr(value)


def show_tokens(source: bytes, _: str) -> Shown:
    records, lines = [], []
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        kind = tokenize.tok_name[token.exact_type]
        records.append({"type": kind, "text": token.string, "start": token.start, "end": token.end})
        place = "{}:{}-{}:{}".format(*token.start, *token.end)
        lines.append(f"{place:<16} {kind:<16} {token.string!r}")
    return records, "\n".join(lines)


def node_record(node: object) -> object:
    match node:
        case ast.AST():
            names = (*node._fields, *node._attributes)
            record = {name: node_record(getattr(node, name)) for name in names}
            if isinstance(node, ast.Constant | ast.MatchSingleton):
                record["value"] = literal(node.value)
            return {"node": type(node).__name__, **record}
        case list():
            return [node_record(item) for item in node]
        case _:
            return node


def show_ast(source: bytes, filename: str) -> Shown:
    tree = ast.parse(source, filename)
    return node_record(tree), ast.dump(tree, indent=2)


def scope_of(symbol: symtable.Symbol) -> str:
    return "free" if symbol.is_free() else "global" if symbol.is_global() else "local"


def describe_table(table: symtable.SymbolTable, indent: str = "") -> Shown:
    kind, name, line = str(table.get_type()), table.get_name(), table.get_lineno()
    symbols, children, lines = [], [], [f"{indent}{kind} {name} (line {line})"]
    for symbol in sorted(table.get_symbols(), key=symtable.Symbol.get_name):
        flags = [flag for flag in SYMBOL_FLAGS if getattr(symbol, f"is_{flag}")()]
        symbols.append({"name": symbol.get_name(), "scope": scope_of(symbol), "flags": flags})
        lines.append(f"{indent}  {symbol.get_name()}: {', '.join([scope_of(symbol), *flags])}")
    for child in table.get_children():
        child_record, text = describe_table(child, indent + "  ")
        children.append(child_record)
        lines.append(text)
    record = {"type": kind, "name": name, "line": line, "symbols": symbols, "children": children}
    return record, "\n".join(lines)


def show_symtable(source: bytes, filename: str) -> Shown:
    return describe_table(symtable.symtable(source, filename, "exec"))  # type: ignore[arg-type]


def code_objects(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_objects(constant)


def describe_code(code: CodeType) -> Shown:
    record = {field: getattr(code, f"co_{field}") for field in CODE_FIELDS}
    record["consts"] = [literal(constant) for constant in code.co_consts]
    lines = [f"{field}: {value!r}" for field, value in record.items()]
    lines[-1] = f"consts: {', '.join(record['consts'])}"
    bytecode = dis.Bytecode(code)
    record["instructions"] = []
    for it in bytecode:
        meaning = literal(it.argval) if it.opcode in dis.hasconst else it.argrepr
        if it.jump_target is not None:
            meaning = f"to {it.jump_target}"
        record["instructions"].append(
            {
                "offset": it.offset,
                "opcode": it.opname,
                "oparg": it.arg,
                "meaning": meaning or None,
                "positions": it.positions,
            }
        )
        line = "--" if it.line_number is None else it.line_number
        argument = ("" if it.arg is None else f" {it.arg}") + (meaning and f" ({meaning})")
        lines.append(f"{line:>6} {it.offset:>5}  {it.opname}{argument}")
    handlers = bytecode.exception_entries  # type: ignore[attr-defined]
    record["handlers"] = [handler._asdict() for handler in handlers]
    for start, end, target, depth, lasti in handlers:
        lines.append(f"handler: {start} to {end} -> {target} [{depth}]{' lasti' * lasti}")
    return record, "\n".join(lines)


def show_code(source: bytes, filename: str) -> Shown:
    module = compile(source, filename, "exec", dont_inherit=True)
    records, texts = zip(*map(describe_code, code_objects(module)), strict=True)
    return records, "\n\n".join(texts)


STAGES: dict[str, Callable[[bytes, str], Shown]] = {
    "tokens": show_tokens,
    "ast": show_ast,
    "symtable": show_symtable,
    "code": show_code,
}


def show(source: bytes, filename: str, stage: str, as_json: bool) -> str:
    record, text = STAGES[stage](source, filename)
    return json.dumps(record) if as_json else text
