# `chr` raises ValueError for an int beyond a machine word as its code point.
# level: detail
# needs:
# exercises: PyUnicode_FromOrdinal
# since:
try:
    print(chr(10**30))
except ValueError as error:
    print("ValueError", error)
