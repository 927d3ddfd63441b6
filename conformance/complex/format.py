# Both parts follow the specification.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: format_complex_internal
# since: 3.11
for source in r"""
f"{1 + 2j:10}"
f"{2j:.2f}"
f"{1e4 - 1j:+,.1f}"
f"{-0j:z}"
f"{1j:010}"
f"{1j:=10}"
f"{1j:%}"
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
