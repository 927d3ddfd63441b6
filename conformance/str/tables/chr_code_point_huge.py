# `chr` raises ValueError for an int beyond a machine word as its code point.
# level: detail
# needs: exceptions, big-ints, builtin ValueError, builtin chr
# exercises: PyUnicode_FromOrdinal
# since: 3.13
try:
    print(chr(10**30))
except ValueError as error:
    print("ValueError", error)
