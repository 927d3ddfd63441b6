# OSError fills errno and strerror only from two or more arguments.
# level: language
# needs: builtin OSError
# exercises: oserror_parse_args
# since: 3.9
a, b = OSError("one"), OSError(9999, "text")
print(a.errno, a.strerror, b.errno, b.strerror, b.filename)
