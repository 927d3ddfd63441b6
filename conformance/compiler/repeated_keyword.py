# The repetition that is reported is that of the earliest keyword.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_validate_keywords
# since: 3.10
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


check("f(a=1, b=2, b=3, a=4)")
check("x.f(a=1, **k, a=2)")
check("class C(m=1, m=2): pass")
