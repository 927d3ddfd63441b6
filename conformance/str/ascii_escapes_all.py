# ascii escapes every character beyond ASCII.
# level: language
# needs:
# exercises: PyObject_ASCII
# since:
print(ascii("a\xe9\u0100\U00010000"), ascii(["\xff"]))
