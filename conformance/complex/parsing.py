# The forms of a complex number as text.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: complex_from_string_inner
# since: 3.14
for source in r"""
complex(" ( 1+2j ) ")
complex("-j")
complex("1e3J")
complex("inf-nanj")
complex("1_0j")
complex("1 + 2j")
complex("1+")
complex("1", 2)
complex(None)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
