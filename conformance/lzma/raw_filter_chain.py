# A raw stream is read with the filters that wrote it.
# level: language
# needs: keyword-arguments, import lzma, builtin bytes, builtin len, builtin range
# exercises: parse_filter_chain_spec, Decompressor_init_raw
# since: 3.9
import lzma
filters = [{"id": lzma.FILTER_DELTA, "dist": 2}, {"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 0, "lc": 1}]
data = lzma.compress(bytes(range(200)), lzma.FORMAT_RAW, filters=filters)
print(len(data) < 200, lzma.decompress(data, lzma.FORMAT_RAW, filters=filters) == bytes(range(200)))
