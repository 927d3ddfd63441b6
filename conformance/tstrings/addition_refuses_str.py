# A template and a str cannot be added.
# level: language
# needs: exceptions, t-strings, builtin TypeError
# exercises: _PyTemplate_Concat
# since: 3.14
try:
    t"a" + "b"
except TypeError:
    print("TypeError")
try:
    "a" + t"b"
except TypeError:
    print("TypeError")
