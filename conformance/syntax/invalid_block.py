# A block that no more specific rule explains is missing.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_block
# since: 3.10
TYPE_COMMENTS = 0x1000
SOURCES = [
    "for a in b: # type: int\npass",
    "def f(): # type: () -> int\npass",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec", TYPE_COMMENTS)
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
