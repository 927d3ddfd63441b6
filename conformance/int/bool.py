# The bitwise operators keep two bools a bool, and the others make an int.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: bool_and
# since: 3.9
for source in r"""
True & False
True | 2
True ^ True
True + True
+True
True.real
format(True)
format(True, "3")
bool(1, 2)
type("B", (bool,), {})
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
