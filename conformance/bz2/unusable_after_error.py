# A bzip2 decompressor refuses all data once it has met bad data.
# level: detail
# needs: exceptions, bytes, import bz2, builtin Exception, builtin repr
# exercises: catch_bz2_error
# since: 3.10
import bz2
d = bz2.BZ2Decompressor()
for data in b"not bzip2", bz2.compress(b"x"):
    try:
        d.decompress(data)
    except Exception as e:
        print(repr(e), d.needs_input)
