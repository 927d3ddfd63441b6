# Unicode white space around a number is ignored.
# level: language
# needs:
# exercises: _PyUnicode_TransformDecimalAndSpaceToASCII
# since:
print(int("\u2003 5\xa0\u3000"))
