# Mixing a template and a str has a message on either side.
# level: detail
# needs: exceptions, t-strings, builtin TypeError
# exercises: _PyTemplate_Concat
# since: 3.14
try:
    t"a" + "b"
except TypeError as e:
    print(e)
try:
    "a" + t"b"
except TypeError as e:
    print(e)
try:
    t"a" * 2
except TypeError as e:
    print(e)
