# A def lacks its parentheses, colon or block.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_def_raw
# since: 3.12
SOURCES = [
    "def f:\n a",
    "def f()\n a",
    "def f() -> a b: c",
    "async def f():\na",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
