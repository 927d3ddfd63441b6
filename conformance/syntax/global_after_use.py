# A global declaration cannot follow a use or binding of its name, or name a parameter.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_visit_stmt
# since: 3.9
for source in "def f(): x; global x", "def f(): x = 1; global x", "def f(x): global x", "def f(): global x; x: int":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
