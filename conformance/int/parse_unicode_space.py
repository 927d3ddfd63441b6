# Unicode white space around a number is ignored, but only in text.
# level: language
# needs: exceptions, bytes, builtin ValueError, builtin int
# exercises: _PyUnicode_TransformDecimalAndSpaceToASCII
# since: 3.9
print(int("\u2003 5\xa0\u3000"))
try:
    int(b"5\xa0")
except ValueError:
    print("ValueError")
