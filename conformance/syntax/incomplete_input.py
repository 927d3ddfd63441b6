# Input that could still become valid is told apart from input that could not.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin repr, builtin type
# exercises: _is_end_of_source
# since: 3.13
INCOMPLETE = 0x4000 | 0x200
for source in ["if a:", "if a:\n b", "if a:\n b\n", "(1,", "'''a", "'a", "a +", "a b", "a\nb", "a \\"]:
    try:
        compile(source, "<case>", "single", INCOMPLETE)
    except SyntaxError as error:
        print(repr(source), type(error).__name__, error.msg)
    else:
        print(repr(source), "complete")
