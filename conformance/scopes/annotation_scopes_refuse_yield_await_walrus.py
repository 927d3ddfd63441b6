# The error names both the expression and the kind of annotation scope.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_raise_if_annotation_block
# since: 3.14
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


for expression in "(yield)", "(await x)", "(y := 1)":
    for template in (
        "def f(a: %s): pass", "type A = %s", "class C[T](%s): pass", "def f[T: %s](): pass",
        "def f[T: (%s, int)](): pass", "def f[*T = %s](): pass", "def f[**P = %s](): pass",
        "def f[T = %s](): pass",
    ):
        check(template % expression)
