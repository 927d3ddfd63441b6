# The separator is one ASCII character.
# level: language
# needs: exceptions, bytes, builtin ValueError
# exercises: _Py_strhex_impl
# since: 3.9
try:
    b"ab".hex("::")
except ValueError:
    print("ValueError")
try:
    b"ab".hex("")
except ValueError:
    print("ValueError")
try:
    b"ab".hex("\u20ac")
except ValueError:
    print("ValueError")
