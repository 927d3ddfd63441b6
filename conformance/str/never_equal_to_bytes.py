# Text is unequal to bytes, and not ordered with them.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: PyUnicode_RichCompare
# since: 3.9
print("a" == b"a", "" != b"")
try:
    "a" < b"a"
except TypeError:
    print("TypeError")
