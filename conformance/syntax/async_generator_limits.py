# An async generator has no yield from and no return value.
# level: language
# needs: exceptions, generators, yield-from, async, async-generators, builtin SyntaxError, builtin compile
# exercises: codegen_return
# since: 3.9
try:
    compile("async def f(): yield from x", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("async def f():\n yield\n return None", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
