"""Prints one stage of the compilation of a file, for `pyspec-oracle diff`.

It runs on other implementations and on older Pythons, so it asks little of them, and leaves out
what versions merely spell differently. A stage that cannot be shown ends in an exception.
"""


def show_tokens(source: bytes) -> None:
    import io
    import tokenize

    try:
        for token in tokenize.tokenize(io.BytesIO(source).readline):
            kind = tokenize.tok_name[token.type]
            if kind not in ("ENCODING", "COMMENT", "NL"):
                text = ascii(token.string) if token.string.strip() else ""
                print("line", token.start[0], kind, text)
    except tokenize.TokenError:
        raise SyntaxError from None


def show_node(node: object, label: str, indent: str) -> None:
    """Empty fields are left out, since each version adds some."""
    if isinstance(node, list):
        for item in node:
            show_node(item, label, indent)
    elif hasattr(node, "_fields"):
        line = getattr(node, "lineno", None)
        print(indent + label, type(node).__name__, "" if line is None else "at line " + str(line))
        for field in node._fields:
            value = getattr(node, field, None)
            if value is not None:
                show_node(value, field + ":", indent + "  ")
    else:
        print(indent + label, ascii(node))


def show_ast(source: bytes) -> None:
    import ast

    show_node(ast.parse(source), "tree:", "")


def show_bytecode(source: bytes) -> None:
    import dis

    pending = [compile(source, "program", "exec")]
    for code in pending:
        print("code", ascii(code.co_name), "at line", code.co_firstlineno)
        for instruction in dis.get_instructions(code):
            value = instruction.argval
            if isinstance(value, type(code)):
                pending.append(value)
                value = value.co_name
            elif isinstance(value, frozenset):
                value = sorted(map(ascii, value))
            print(" ", instruction.opname, "" if instruction.arg is None else ascii(value))


def show(stage: str, source: bytes) -> None:
    try:
        {"tokens": show_tokens, "AST": show_ast, "bytecode": show_bytecode}[stage](source)
    except SyntaxError:
        print("refused with a syntax error")
