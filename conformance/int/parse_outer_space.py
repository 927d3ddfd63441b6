# White space around a number is ignored.
# level: language
# needs:
# exercises: PyLong_FromString
# since:
print(int(" \t\n\r\v\f12 \n"))
