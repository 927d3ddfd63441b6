# await needs an async def directly around it.
# level: language
# needs:
# exercises: symtable_visit_expr
# since:
for source in "await x", "def f(): await x", "async def f():\n def g(): await x", "async def f(): lambda: await x":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
