# An async generator has no yield from and no return value.
# level: language
# needs:
# exercises: codegen_return
# since:
try:
    compile("async def f(): yield from x", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("async def f():\n yield\n return None", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
