# A declaration that contradicts an earlier use of the name is a SyntaxError.
# level: detail
# needs: functions, exceptions, f-strings, builtin SyntaxError, builtin compile
# exercises: analyze_name
# since: 3.10
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


for keyword in "global", "nonlocal":
    for before in "def g(x):", "def g():\n  x = 1", "def g():\n  x", "def g():\n  x: int":
        check(f"def f():\n x = 0\n {before}\n  {keyword} x")
    check(f"def f():\n x = 0\n def g():\n  {keyword} x\n  x: int")
