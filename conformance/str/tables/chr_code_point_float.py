# `chr` raises TypeError for a whole float as its code point.
# level: language
# needs:
# exercises: PyUnicode_FromOrdinal
# since:
try:
    print(chr(97.0))
except TypeError:
    print("TypeError")
