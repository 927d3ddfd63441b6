# nonlocal must name a variable of an enclosing function.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: analyze_name
# since: 3.12
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


check("nonlocal x")
check("def f():\n nonlocal x")
check("x = 1\ndef f():\n nonlocal x")
check("class C:\n x = 1\n def f():\n  nonlocal x")
check("def f():\n global x\n nonlocal x")
check("def f[T]():\n nonlocal T")
check("def f[T]():\n T = 1\n def g():\n  nonlocal T")
