# `format` raises TypeError for bytes as its specification.
# level: language
# needs: exceptions, builtin TypeError, builtin format
# exercises: PyObject_Format
# since: 3.9
try:
    print(format(10, "#x".encode()))
except TypeError:
    print("TypeError")
