# Only text can be looked for in text.
# level: language
# needs:
# exercises: PyUnicode_Contains
# since:
try:
    97 in "a"
except TypeError:
    print("TypeError")
try:
    b"a" in "a"
except TypeError:
    print("TypeError")
