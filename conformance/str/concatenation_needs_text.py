# Only text is added to text.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: PyUnicode_Concat
# since: 3.9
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
