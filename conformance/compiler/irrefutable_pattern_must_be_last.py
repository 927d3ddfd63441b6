# A pattern that always matches may stand only last or before a guard.
# level: detail
# needs: functions, exceptions, f-strings, builtin SyntaxError, builtin compile
# exercises: codegen_pattern_as
# since: 3.10
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


for pattern in "x", "_", "x if y", "(x as y)", "1 | _", "[x]":
    check(f"match s:\n case {pattern}: pass\n case 0: pass")
check("match s:\n case _ | 1: pass")
