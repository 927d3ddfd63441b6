# in refuses text, and ints that are no byte.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin ValueError
# exercises: _Py_bytes_contains
# since: 3.9
try:
    256 in b"a"
except ValueError:
    print("ValueError")
try:
    -1 in b"a"
except ValueError:
    print("ValueError")
try:
    "a" in b"a"
except TypeError:
    print("TypeError")
