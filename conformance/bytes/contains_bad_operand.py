# in refuses text, and ints that are no byte.
# level: language
# needs:
# exercises: _Py_bytes_contains
# since:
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
