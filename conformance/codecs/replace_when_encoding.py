# The handler replace writes a question mark for each character.
# level: language
# needs:
# exercises: _PyCodec_ReplaceUnicodeEncodeError
# since: 3.9
print(
    "\xe9\U0001f600a".encode("ascii", "replace"),
    "\ud800\ud800".encode("utf-8", "replace"),
    "\ud800".encode("utf-16-be", "replace"),
)
