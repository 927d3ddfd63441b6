# The constructors of lzma refuse arguments that do not go with the format.
# level: detail
# needs: keyword-arguments, call-unpacking, exceptions, import lzma, builtin Exception, builtin dict, builtin repr
# exercises: Compressor_new, _lzma_LZMADecompressor_impl
# since: 3.9
from lzma import *
for kind, options in [
    (LZMACompressor, dict(format=FORMAT_ALONE, check=CHECK_CRC32)),
    (LZMACompressor, dict(preset=1, filters=[])),
    (LZMACompressor, dict(format=FORMAT_ALONE, filters=[{"id": FILTER_LZMA2, "preset": 0}])),
    (LZMACompressor, dict(format=FORMAT_AUTO)),
    (LZMACompressor, dict(format=FORMAT_RAW)),
    (LZMACompressor, dict(check=7, preset=0)),
    (LZMADecompressor, dict(format=FORMAT_RAW, memlimit=1)),
    (LZMADecompressor, dict(filters=[])),
]:
    try:
        kind(**options)
    except Exception as e:
        print(repr(e))
