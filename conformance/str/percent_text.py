# Precision truncates text, but not a `%c`.
# level: detail
# needs: exceptions, floats, big-ints, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: unicode_format_arg_format
# since: 3.14
print("%5.2s|%-5r|%a|%05s|%.0c|%3c|%%" % ("abc", "a", "é", "z", 97, "b"))
for value in "ab", 1.0, -1, 2**70:
    try:
        print("%c" % value)
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))
