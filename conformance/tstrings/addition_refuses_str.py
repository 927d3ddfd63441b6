# A template and a str cannot be added.
# level: language
# needs:
# exercises: _PyTemplate_Concat
# since:
try:
    t"a" + "b"
except TypeError:
    print("TypeError")
try:
    "a" + t"b"
except TypeError:
    print("TypeError")
