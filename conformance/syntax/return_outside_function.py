# return is refused in a module and in a class, even within a function.
# level: language
# needs:
# exercises: codegen_return
# since:
for source in "return", "class C: return", "def f():\n class C: return 1", "if 0: return":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
