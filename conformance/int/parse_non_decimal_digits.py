# Superscripts and Roman numerals are numeric, but not digits of an integer.
# level: language
# needs: exceptions, builtin ValueError, builtin int
# exercises: _PyUnicode_TransformDecimalAndSpaceToASCII
# since: 3.9
for c in "\xb2\u2167":
    print(c.isnumeric())
    try:
        int(c)
    except ValueError:
        print("ValueError")
