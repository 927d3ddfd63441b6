# Digits and marks may continue an identifier but not start it.
# level: language
# needs:
# exercises: _PyUnicode_ScanIdentifier
# since: 3.9
print(
    "_1".isidentifier(),
    "1a".isidentifier(),
    "a\xb7\u0301".isidentifier(),
    "\xb7a".isidentifier(),
    "a-b".isidentifier(),
)
