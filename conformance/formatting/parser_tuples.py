# The parser yields text, field, specification and conversion.
# level: detail
# needs: exceptions, bytes, import _string, builtin TypeError, builtin list
# exercises: formatteriter_next
# since: 3.9
import _string

print(list(_string.formatter_parser("a{{b{0.x!r:>{w}}{}c")))
try:
    _string.formatter_parser(b"")
except TypeError as e:
    print(e)
