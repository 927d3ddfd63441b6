# Hexadecimal text is exact, or rounded to even.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: float_hex_impl
# since: 3.9
for source in r"""
(0.1).hex()
(5e-324).hex()
(-0.0).hex()
float.fromhex("0x1.8p1")
float.fromhex("1.00000000000008")
float.fromhex("1.00000000000018")
float.fromhex("1p-1075")
float.fromhex("1p1024")
float.fromhex("0x")
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
