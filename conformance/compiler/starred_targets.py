# A target list has at most one star, with fewer than 256 items before it.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: unpack_helper
# since: 3.10
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


check("*a = x")
check("*a, *b = x")
check("x = *a")
check("a, " * 255 + "*b = x")
check("a, " * 256 + "*b = x")
