# Only a KeyError with one argument shows its repr.
# level: detail
# needs: builtin IndexError, builtin KeyError, builtin str
# exercises: KeyError_str
# since: 3.9
print([str(KeyError()), str(KeyError("")), str(KeyError("a", "b")), str(IndexError("a"))])
