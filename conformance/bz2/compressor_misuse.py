# A bzip2 compressor refuses a bad level, and any use after a flush.
# level: detail
# needs: call-unpacking, exceptions, bytes, import bz2, builtin ValueError
# exercises: _bz2_BZ2Compressor_impl, _bz2_BZ2Compressor_flush_impl
# since: 3.9
import bz2
c = bz2.BZ2Compressor()
c.flush()
for call, args in (bz2.BZ2Compressor, [0]), (bz2.BZ2Compressor, [10]), (c.flush, []), (c.compress, [b""]):
    try:
        call(*args)
    except ValueError as e:
        print(e)
