# An unknown escape keeps its backslash.
# level: language
# needs: bytes, builtin list
# exercises: warn_invalid_escape_sequence
# since: 3.9
print(list("\d\é"), list(b"\u"))
