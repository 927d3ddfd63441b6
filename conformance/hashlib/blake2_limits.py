# BLAKE2 refuses each parameter that is beyond its limit.
# level: detail
# needs: keyword-arguments, call-unpacking, exceptions, bytes, import _blake2, builtin ValueError, builtin dict
# exercises: py_blake2b_or_s_new
# since: 3.14
import _blake2
for options in dict(digest_size=33), dict(key=b"k" * 33), dict(salt=b"s" * 9), dict(depth=0), dict(fanout=256):
    try:
        _blake2.blake2s(**options)
    except ValueError as e:
        print(e)
