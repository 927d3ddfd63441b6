# Text is rounded correctly, and may overflow to infinity.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: PyFloat_FromString
# since: 3.10
for source in r"""
float(" 1_0.5e1 ")
float("-iNfinity")
float("+nan")
float("1e999")
float("2.4703282292062328e-324")
float("9007199254740993")
float(b".5")
float("1_.0")
float("0x1")
float("")
float(None)
float(10**400)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
