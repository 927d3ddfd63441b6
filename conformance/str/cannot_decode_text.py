# With an encoding, str() refuses text and numbers.
# level: language
# needs:
# exercises: PyUnicode_FromEncodedObject
# since:
try:
    str("a", "ascii")
except TypeError:
    print("TypeError")
try:
    str(1, "ascii")
except TypeError:
    print("TypeError")
