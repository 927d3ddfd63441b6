# The separator is one ASCII character.
# level: language
# needs:
# exercises: _Py_strhex_impl
# since:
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
