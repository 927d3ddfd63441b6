# UTF-7 shifts into base 64, and closes with a minus only where needed.
# level: language
# needs:
# exercises: _PyUnicode_EncodeUTF7
# since: 3.9
print(
    "a+b".encode("utf-7"),
    "\u20aca".encode("utf-7"),
    "\u20ac.".encode("utf-7"),
    "\U0001f600".encode("utf-7"),
    "~\\".encode("utf-7"),
)
