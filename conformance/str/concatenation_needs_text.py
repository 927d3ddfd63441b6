# Only text is added to text.
# level: language
# needs:
# exercises: PyUnicode_Concat
# since:
try:
    "a" + 1
except TypeError:
    print("TypeError")
try:
    "a" + b"b"
except TypeError:
    print("TypeError")
try:
    None + "a"
except TypeError:
    print("TypeError")
