# Only text can be looked for in text.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: PyUnicode_Contains
# since: 3.9
try:
    97 in "a"
except TypeError:
    print("TypeError")
try:
    b"a" in "a"
except TypeError:
    print("TypeError")
