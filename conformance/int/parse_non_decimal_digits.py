# Superscripts and Roman numerals are not digits of an integer.
# level: language
# needs:
# exercises: _PyUnicode_TransformDecimalAndSpaceToASCII
# since:
try:
    int("\xb2")
except ValueError:
    print("ValueError")
try:
    int("\u2167")
except ValueError:
    print("ValueError")
