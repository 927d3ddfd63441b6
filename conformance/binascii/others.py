# Hexadecimal, uuencoding, quoted-printable and checksums.
# level: detail
# needs: exceptions, import binascii, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: binascii_a2b_hex_impl
# since: 3.9
from binascii import *
for source in r"""
hexlify(b"abc", "-", -2)
unhexlify("6")
unhexlify("zz")
b2a_uu(b"\0ab", backtick=True)
a2b_uu("#86)C")
b2a_qp(b"a= \n\xe9")
a2b_qp(b"a=\nb=3D_", header=True)
crc32(b"a", -1)
crc_hqx(b"abc", 0)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
