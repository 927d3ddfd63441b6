# Parameters are applied within their bounds, and refused outside them.
# level: detail
# needs: keyword-arguments, exceptions, bytes, import compression, builtin ValueError, builtin len
# exercises: _zstd_set_c_parameters, _zstd_set_d_parameters, _zstd_get_param_bounds_impl
# since: 3.14
from compression.zstd import CompressionParameter, DecompressionParameter, compress, decompress
print(CompressionParameter.window_log.bounds(), DecompressionParameter.window_log_max.bounds())
data = compress(b"text", options={CompressionParameter.checksum_flag: 1})
print(len(data) - len(compress(b"text")), decompress(data, options={DecompressionParameter.window_log_max: 20}))
try:
    compress(b"", options={CompressionParameter.window_log: 99})
except ValueError as e:
    print(e)
