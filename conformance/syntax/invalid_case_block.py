# A case lacks its colon or block.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_case_block
# since: 3.12
SOURCES = [
    "match a:\n case 1 if b\n  c",
    "match a:\n case 1:\n b",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
