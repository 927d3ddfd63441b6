# A class lacks its colon or block.
# level: detail
# needs:
# exercises: invalid_class_def_raw
# since:
SOURCES = [
    "class C(a)\n b",
    "class C[T]:\nb",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
