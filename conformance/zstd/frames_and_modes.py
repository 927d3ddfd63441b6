# A flushed block can be read at once, and a flushed frame ends the stream.
# level: language
# needs: bytes, import compression
# exercises: _zstd_ZstdCompressor_compress_impl, _zstd_ZstdCompressor_flush_impl
# since: 3.14
from compression.zstd import ZstdCompressor, ZstdDecompressor
c, d = ZstdCompressor(), ZstdDecompressor()
print(d.decompress(c.compress(b"one", c.FLUSH_BLOCK)), c.last_mode == c.FLUSH_BLOCK, d.eof)
print(d.decompress(c.compress(b"two") + c.flush() + b"tail"), d.eof, d.unused_data)
