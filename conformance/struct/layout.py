# Only the native order pads its fields.
# level: detail
# needs: exceptions, import struct, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: prepare_s
# since: 3.14
from struct import *
for source in r"""
calcsize("bi")
calcsize("=bi")
calcsize("b0q")
pack(">hH", -2, 258)
pack("<3s4px?", b"a", b"abcdef", [])
pack(">e", 65504)
unpack(">fF", b"?\x80\0\0" * 3)
calcsize("3")
calcsize("<n")
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
