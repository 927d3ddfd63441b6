# yield is refused in a module, a class and a comprehension.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_visit_expr
# since: 3.9
for source in "yield", "class C: yield from x", "def f(): [(yield) for x in y]", "def f(): ((yield) for x in y)":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
