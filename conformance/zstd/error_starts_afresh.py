# A Zstandard decompressor can read a new frame after bad data.
# level: detail
# needs: exceptions, bytes, import compression
# exercises: decompressor_reset_session_lock_held
# since: 3.14
from compression import zstd
d = zstd.ZstdDecompressor()
try:
    d.decompress(b"not a frame at all")
except zstd.ZstdError as e:
    print(e)
print(d.needs_input, d.decompress(zstd.compress(b"fine"), 4), d.needs_input)
