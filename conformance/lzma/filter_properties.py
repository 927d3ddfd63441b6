# The properties of a filter hold only the settings that a decoder needs.
# level: detail
# needs: import lzma
# exercises: _lzma__encode_filter_properties_impl, build_filter_spec
# since: 3.11
import lzma
for spec in ({"id": lzma.FILTER_LZMA1, "preset": 1, "pb": 0}, {"id": lzma.FILTER_LZMA2, "dict_size": 5000},
             {"id": lzma.FILTER_DELTA, "dist": 7}, {"id": lzma.FILTER_X86}, {"id": lzma.FILTER_X86, "start_offset": 16}):
    stored = lzma._encode_filter_properties(spec)
    print(stored.hex(), lzma._decode_filter_properties(spec["id"], stored))
