# Each fault in the settings of a Zstandard compressor has its own message.
# level: detail
# needs: keyword-arguments, call-unpacking, exceptions, bytes, import compression, builtin Exception, builtin dict, builtin repr
# exercises: set_parameter_error, _zstd_set_c_level
# since: 3.14
from compression.zstd import CompressionParameter as C, DecompressionParameter as D, ZstdCompressor
for options in (dict(level=99), dict(level=2**40), dict(level="1"), dict(level=1, options={}), dict(options=[]),
                dict(options={C.window_log: 1}), dict(options={12345: 1}), dict(options={D.window_log_max: 20}),
                dict(zstd_dict=b"12345678")):
    try:
        ZstdCompressor(**options)
    except Exception as e:
        print(repr(e))
