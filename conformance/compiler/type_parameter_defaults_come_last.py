# A type parameter without a default may not follow one with a default.
# level: detail
# needs:
# exercises: codegen_type_params
# since:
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
