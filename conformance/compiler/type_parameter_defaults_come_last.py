# A type parameter without a default may not follow one with a default.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_type_params
# since: 3.13
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


check("def f[T=int, U](): pass")
check("class C[*T=*a, **P]: pass")
check("type A[T, U=int, *V=*a] = T")
