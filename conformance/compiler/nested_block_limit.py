# Blocks nest only so deep, and a generator has used up one level.
# level: detail
# needs: functions, exceptions, generator-expressions, builtin SyntaxError, builtin compile, builtin range
# exercises: _PyCompile_PushFBlock
# since: 3.12
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


for header in "def f():", "async def f():":
    for depth in 20, 21, 22:
        check(header + "".join("\n" + " " * n + "while x:" for n in range(1, depth + 1)) + " pass")
