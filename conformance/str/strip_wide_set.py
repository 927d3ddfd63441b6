# Characters that share low bits with the set are not stripped.
# level: language
# needs:
# exercises: _PyUnicode_XStrip
# since: 3.9
print("\u0161a\u0161".strip("a"), "\U0001f600!a!\u20ac".strip("\u20ac\U0001f600a"))
