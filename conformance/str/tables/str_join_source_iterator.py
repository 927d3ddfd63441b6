# `str.join` accepts an iterator as its source.
# level: language
# needs: builtin iter
# exercises: PyUnicode_Join
# since: 3.9
print("-".join(iter(["a", "b"])))
