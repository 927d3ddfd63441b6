# return is refused in a module and in a class, even within a function.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_return
# since: 3.9
for source in "return", "class C: return", "def f():\n class C: return 1", "if 0: return":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
