# The conversion must be s, r or a, straight after the mark.
# level: language
# needs:
# exercises: _PyPegen_check_fstring_conversion
# since:
for field in "{x!z}", "{x!}", "{x!rs}", "{x! r}", "{x!r!s}":
    try:
        compile("f'" + field + "'", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
