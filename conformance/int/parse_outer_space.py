# White space around a number is ignored.
# level: language
# needs: builtin int
# exercises: PyLong_FromString
# since: 3.9
print(int(" \t\n\r\v\f12 \n"))
