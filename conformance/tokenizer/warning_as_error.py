# A warning that a filter raises becomes a syntax error.
# level: detail
# needs: exceptions, import warnings, builtin SyntaxError, builtin compile
# exercises: warn_invalid_escape_sequence
# since: 3.14
import warnings

warnings.simplefilter("error")
for source in [r'x = "ab\d"', r"'\400'", "1if x else 2", r'f"\{x}"']:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, error.offset, error.end_offset)
