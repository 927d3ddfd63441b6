# The argument is a set of characters, not an affix.
# level: language
# needs:
# exercises: _PyUnicode_XStrip
# since: 3.9
print(["abcxcba".strip("cab"), "aabxa".lstrip("ba"), "xaab".rstrip("ab"), " a ".strip("")])
