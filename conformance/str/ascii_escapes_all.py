# ascii escapes every character beyond ASCII.
# level: language
# needs: builtin ascii
# exercises: PyObject_ASCII
# since: 3.9
print(ascii("a\xe9\u0100\U00010000"), ascii(["\xff"]))
