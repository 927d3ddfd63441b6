# A real operand leaves the other part as it is.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: complex_repr
# since: 3.14
for source in r"""
complex(-0.0, -0.0)
complex(0.0, -0.0) + 1
1 - 0j
-0j
complex(float("inf"), 0) * 2
complex(float("inf"), 1) * 1j
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
