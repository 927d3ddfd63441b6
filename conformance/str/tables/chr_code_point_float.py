# `chr` raises TypeError for a whole float as its code point.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin chr
# exercises: PyUnicode_FromOrdinal
# since: 3.9
try:
    print(chr(97.0))
except TypeError:
    print("TypeError")
