# A pledged size goes in the frame's header, and has to be kept.
# level: language
# needs: exceptions, bytes, import compression
# exercises: _zstd_ZstdCompressor_set_pledged_input_size_impl, _zstd_get_frame_info_impl
# since: 3.14
from compression import zstd
c = zstd.ZstdCompressor()
print(zstd.get_frame_info(c.compress(b"abc") + c.flush()).decompressed_size)
c.set_pledged_input_size(3)
print(zstd.get_frame_info(c.compress(b"abc") + c.flush()).decompressed_size)
c.set_pledged_input_size(4)
c.compress(b"abc")
try:
    c.flush()
except zstd.ZstdError:
    print("ZstdError")
