# A dict comprehension cannot unpack.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_dict_comprehension
# since: 3.10
SOURCES = [
    "{**a for a in b}",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
