# `chr` raises TypeError for None as its code point.
# level: language
# needs:
# exercises: PyUnicode_FromOrdinal
# since:
try:
    print(chr(None))
except TypeError:
    print("TypeError")
