# An unknown escape keeps its backslash.
# level: language
# needs:
# exercises: warn_invalid_escape_sequence
# since:
print(list("\d\é"), list(b"\u"))
