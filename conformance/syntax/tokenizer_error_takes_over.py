# A later error of the tokenizer replaces the parser's.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: _PyPegen_tokenize_full_source_to_check_for_errors
# since: 3.10
SOURCES = [
    "a = = 1\nb = 'c",
    "a = (1,\nb = = 2",
    "a = = 1\nb = (",
    "a b\n0777",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
