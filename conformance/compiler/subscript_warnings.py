# Indexing a literal with the wrong kind of literal hints at a missing comma.
# level: detail
# needs: exceptions, slices, import warnings, builtin SyntaxError, builtin compile
# exercises: check_index
# since: 3.14
import warnings
warnings.simplefilter("error")
for source in "[1][1, 2]", "'a'['b']", "(1,)[[]]", "f'{a}'[1.5]", "{1}[0]", "None[0]", "(lambda: 0)[0]", "t'a'[0]", "[x for x in y][{}]", "{}()":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError as e:
        print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
compile("{}[1, 2], [1][True], 'a'[1:], [1][x]", "f", "exec")
