# liblzma's refusals of a stream are told apart.
# level: detail
# needs: keyword-arguments, exceptions, bytes, slices, import lzma
# exercises: catch_lzma_error
# since: 3.9
import lzma
good = lzma.compress(b"text" * 9, preset=0)
for data, limit in (b"no container here", None), (good[:30] + b"\xff" * 40, None), (good, 1):
    try:
        lzma.LZMADecompressor(memlimit=limit).decompress(data)
    except lzma.LZMAError as e:
        print(e)
