# nonlocal needs a variable of an enclosing function.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: analyze_name
# since: 3.9
for source in "nonlocal x", "x = 1\ndef f(): nonlocal x", "class C:\n x = 1\n def f(): nonlocal x", "def f():\n global x\n def g(): nonlocal x":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
