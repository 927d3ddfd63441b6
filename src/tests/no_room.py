"""Works on large values while there is no room for a copy, and prints what raises MemoryError."""

import sys

MODULES = "array ast binascii collections io json marshal math pickle random re struct"
SIZE = 32 << 20
sys.set_int_max_str_digits(0)
names: dict[str, object] = {name: __import__(name) for name in MODULES.split()}
names |= {"SIZE": SIZE, "number": -1 << 8 * SIZE, "data": b"\1" * SIZE, "text": "1" * SIZE}
exec(
    """
members, buffer, items = {text}, bytearray(data), [0.5] * (SIZE // 8)
row, numbers, file = tuple(items), array.array("i", data), io.StringIO(text[: SIZE // 2] + "🐍")
marshalled, quoted, size = marshal.dumps(text), f'"{text}"', -number
tree = ast.parse("x = f(y)")
tree.body *= SIZE // 32
doubling = "".join(f"{' ' * n}try: f()\\n{' ' * n}finally:\\n" for n in range(19))
doubling += " " * 19 + "f(x, y, z)"
""",
    names,
)
ballast = []
try:
    while True:
        ballast.append(bytes(SIZE // 3))
except MemoryError:
    ballast.pop()

for source in [
    *(f"number {operator} 3" for operator in ["+", "-", "*", "//", ">>", "|", "^"]),
    *("-number", "~number", "abs(number)", "str(number)", "round(number, -1)", "number < 0.5"),
    *("int.from_bytes(data)", "int(text)", "math.isqrt(size)", "math.comb(size, 2)", "range(size)"),
    *("random.seed(number)", "type('Int', (int,), {})(number)"),
    *("repr(members)", "getattr(1, text)", "compile(quoted, '', 'eval')", "text.encode('utf-7')"),
    *("data.decode('latin-1')", "buffer.decode()", "re.findall(b'.', data)"),
    *("re.match(b'.*', buffer)[0]", "binascii.b2a_qp(data)", "struct.unpack(f'{SIZE}s', data)"),
    *("items[:1] = row", "del items[1:]", "(lambda *args: 0)(1, *row)", "numbers[1:]"),
    *("file.getvalue()", "json.loads(quoted)", "marshal.loads(marshalled)"),
    *("marshal.dumps(number)", "pickle.dumps(number)", "pickle.dumps(text, 0)"),
    *("compile('x,' * (SIZE // 32), '', 'eval')", "ast.parse('lambda: x\\n' * (SIZE // 128))"),
    *("compile(tree, '', 'exec')", "compile(doubling, '', 'exec')"),
    "open('/dev/zero').readline()",
]:
    try:
        exec(source, names)
    except MemoryError:
        print(source)
