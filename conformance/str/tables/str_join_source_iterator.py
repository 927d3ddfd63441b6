# `str.join` accepts an iterator as its source.
# level: language
# needs:
# exercises: PyUnicode_Join
# since:
print("-".join(iter(["a", "b"])))
