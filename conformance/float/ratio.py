# A float is a fraction with a power of two below.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: float_as_integer_ratio_impl
# since: 3.14
for source in r"""
(0.1).as_integer_ratio()
(-0.0).as_integer_ratio()
(1e20).is_integer()
int(-1e20)
float("inf").as_integer_ratio()
int(float("nan"))
float.from_number(3)
float.from_number("3")
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
