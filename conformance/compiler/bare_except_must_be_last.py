# No except clause may follow one that has no type.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_try_except
# since: 3.10
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


check("try: pass\nexcept: pass\nexcept E: pass")
check("try: pass\nexcept E: pass\nexcept: pass")
