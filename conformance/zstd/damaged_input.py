# The library's complaint about a frame becomes a ZstdError.
# level: detail
# needs: exceptions, bytes, import compression
# exercises: set_zstd_error
# since: 3.14
from compression import zstd
for read in zstd.decompress, zstd.get_frame_size, zstd.get_frame_info:
    try:
        read(b"not a frame at all")
    except zstd.ZstdError as e:
        print(e)
