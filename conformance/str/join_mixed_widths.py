# Items and separator may differ in width.
# level: language
# needs:
# exercises: _PyUnicode_JoinArray
# since: 3.9
print("\u20ac".join(["a", "\xe9", "\U0001f600"]), "\U0001f600".join(["a"]).isascii())
