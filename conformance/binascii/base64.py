# Strict decoding refuses what the default skips.
# level: detail
# needs: exceptions, import binascii, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: binascii_a2b_base64_impl
# since: 3.11
from binascii import *
for source in r"""
b2a_base64(b"abcd")
a2b_base64("YW\nJj!")
a2b_base64("YW Jj", strict_mode=True)
a2b_base64("YQ")
a2b_base64("YWJjZ")
a2b_base64("=", strict_mode=True)
a2b_base64("é")
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
