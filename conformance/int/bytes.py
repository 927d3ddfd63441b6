# Both orders, with and without a sign.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: _PyLong_AsByteArray
# since: 3.11
for source in r"""
(258).to_bytes(2)
(258).to_bytes(3, "little")
(-128).to_bytes(1, signed=True)
(0).to_bytes(0)
(128).to_bytes(1, signed=True)
(-1).to_bytes()
(1).to_bytes(-1)
(1).to_bytes(1, "middle")
int.from_bytes([255] * 9, signed=True)
bool.from_bytes(b"\2")
int.from_bytes("a")
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
