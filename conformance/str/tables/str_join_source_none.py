# `str.join` raises TypeError for None as its source.
# level: language
# needs:
# exercises: PyUnicode_Join
# since:
try:
    print("-".join(None))
except TypeError:
    print("TypeError")
