# A NUL does not end the text of a number.
# level: language
# needs: exceptions, bytes, builtin ValueError, builtin int
# exercises: PyLong_FromString
# since: 3.9
try:
    int("1\0")
except ValueError:
    print("ValueError")
try:
    int(b"1\0002")
except ValueError:
    print("ValueError")
