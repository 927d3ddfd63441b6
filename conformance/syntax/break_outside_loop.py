# break and continue need a loop in the same function, and else is outside its loop.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_break
# since: 3.9
for source in "break", "continue", "for x in y: pass\nelse: break", "while 1:\n def f(): continue", "while 1:\n class C: break":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
