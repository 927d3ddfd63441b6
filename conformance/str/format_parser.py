# `_string` exposes the pieces of a format string, lazily.
# level: detail
# needs: exceptions, import _string, builtin Exception, builtin ascii, builtin list, builtin next, builtin repr, builtin str, builtin type
# exercises: formatter_parser
# since: 3.9
import _string

print(list(_string.formatter_parser("a{{b{}{x.y!r:>{w}}c")))
first, rest = _string.formatter_field_name_split("0.a[1][b]")
print(repr(first), list(rest))
pieces = _string.formatter_parser("a{}}b")
print(next(pieces))
try:
    print(next(pieces))
except Exception as error:
    print(type(error).__name__, ascii(str(error)))
print(list(pieces))
