# With an encoding, str() refuses text and numbers.
# level: language
# needs: exceptions, builtin TypeError, builtin str
# exercises: PyUnicode_FromEncodedObject
# since: 3.9
try:
    str("a", "ascii")
except TypeError:
    print("TypeError")
try:
    str(1, "ascii")
except TypeError:
    print("TypeError")
