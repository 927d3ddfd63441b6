# `chr` raises TypeError for None as its code point.
# level: language
# needs: exceptions, builtin TypeError, builtin chr
# exercises: PyUnicode_FromOrdinal
# since: 3.9
try:
    print(chr(None))
except TypeError:
    print("TypeError")
