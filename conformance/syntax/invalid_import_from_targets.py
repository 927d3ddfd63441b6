# A from import that ends too soon.
# level: detail
# needs:
# exercises: invalid_import_from_targets
# since:
SOURCES = [
    "from a import b,",
    "from a import",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
