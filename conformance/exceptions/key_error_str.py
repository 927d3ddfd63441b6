# Only a KeyError with one argument shows its repr.
# level: detail
# needs:
# exercises: KeyError_str
# since:
print([str(KeyError()), str(KeyError("")), str(KeyError("a", "b")), str(IndexError("a"))])
