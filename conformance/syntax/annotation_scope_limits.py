# Annotations, bounds and aliases cannot yield, await or assign.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_raise_if_annotation_block
# since: 3.14
for body in "def g(a: (yield)): pass", "def g[T: (x := 1)](): pass", "type A = await x", "class C[T]((yield)): pass":
    try:
        compile("async def f():\n " + body, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
