# await needs an async def directly around it.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_visit_expr
# since: 3.9
for source in "await x", "def f(): await x", "async def f():\n def g(): await x", "async def f(): lambda: await x":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
