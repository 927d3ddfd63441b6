# Parameters and type parameters must have distinct names, even after mangling.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_add_def_helper
# since: 3.12
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


check("def f(a, *, a): pass")
check("lambda *a, **a: 0")
check("def f[T, *T](): pass")
check("class C:\n def f(__a, _C__a): pass")
check("def f[__classdict__](): pass")
