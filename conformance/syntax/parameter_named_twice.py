# No two parameters may share a name.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_add_def_helper
# since: 3.9
for source in "def f(a, a): pass", "def f(a, *a): pass", "def f(*, a, **a): pass", "lambda a, /, a: 0":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
