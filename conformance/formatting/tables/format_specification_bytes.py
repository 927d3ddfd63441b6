# `format` raises TypeError for bytes as its specification.
# level: language
# needs:
# exercises: PyObject_Format
# since:
try:
    print(format(10, "#x".encode()))
except TypeError:
    print("TypeError")
