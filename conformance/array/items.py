# Each type code checks what is put in.
# level: detail
# needs: exceptions, import array, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: ins1
# since: 3.13
from array import array
for source in r"""
array("b", [128])
array("H", [-1])
array("i", [1.0])
array("f", [0.1])
array("w", "é😀")
array("h", b"abcd")
array("i", "a")
array("x")
array("i") + array("l")
array("i", [1]) < array("d", [1.5])
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
