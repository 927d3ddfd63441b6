# The separator's length is checked before its type.
# level: detail
# needs: exceptions, bytes, builtin TypeError, builtin ValueError
# exercises: _Py_strhex_impl
# since: 3.9
try:
    b"ab".hex([1])
except TypeError as e:
    print(e)
try:
    b"ab".hex(1)
except TypeError as e:
    print(e)
try:
    b"ab".hex("")
except ValueError as e:
    print(e)
try:
    b"ab".hex("\u0100")
except ValueError as e:
    print(e)
try:
    b"ab".hex(b"\xff")
except ValueError as e:
    print(e)
