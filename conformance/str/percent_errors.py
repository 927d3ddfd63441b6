# A value is taken before its conversion character is checked.
# level: detail
# needs: exceptions, floats, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: PyUnicode_Format
# since: 3.10
for spec, values in ("%", ()), ("%y", ()), ("%y", 1), ("a%€", 1), ("%5%", 1), ("%x", 1.0), ("%d", "1"), ("%f", "1"), ("%*d", (1.0, 1)), ("%" + "9" * 20 + "d", 1), ("%.3000000000d", 1), ("%s", (1, 2)):
    try:
        print(spec % values)
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))
