# The conversion must be s, r or a, straight after the mark.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: _PyPegen_check_fstring_conversion
# since: 3.9
for field in "{x!z}", "{x!}", "{x!rs}", "{x! r}", "{x!r!s}":
    try:
        compile("f'" + field + "'", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
