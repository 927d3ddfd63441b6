# `str.join` raises TypeError for None as its source.
# level: language
# needs: exceptions, builtin TypeError
# exercises: PyUnicode_Join
# since: 3.9
try:
    print("-".join(None))
except TypeError:
    print("TypeError")
