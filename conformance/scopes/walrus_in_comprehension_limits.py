# An assignment expression in a comprehension is refused where its target would be unclear.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_handle_namedexpr
# since: 3.12
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


check("[i := 0 for i in x]")
check("[[(i := 0) for j in y] for i in x]")
check("[0 for i in x if (j := 0) for j in y]")
check("[i for i in (y := x)]")
check("[i for i in (lambda: (y := x))()]")
check("class C:\n [y := 0 for i in x]")
check("type A = [y := 0 for i in x]")
check("def f[T: [y := 0 for i in x]](): pass")
check("class C[T]([y := 0 for i in x]): pass")
