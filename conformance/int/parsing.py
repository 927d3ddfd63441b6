# Prefixes, underscores, spaces and the digits of other scripts.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: PyLong_FromString
# since: 3.10
for source in r"""
int(" +1_0 ")
int("0x_ff", 0)
int("0b11", 16)
int("z", 36)
int("٣٤")
int(b"12")
int("0_0", 0)
int("010", 0)
int("1__0")
int("_1")
int("1", 37)
int(1, 10)
int(base=2)
int("1\0")
int([])
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
