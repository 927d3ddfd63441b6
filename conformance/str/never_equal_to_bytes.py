# Text is unequal to bytes, and not ordered with them.
# level: language
# needs:
# exercises: PyUnicode_RichCompare
# since:
print("a" == b"a", "" != b"")
try:
    "a" < b"a"
except TypeError:
    print("TypeError")
