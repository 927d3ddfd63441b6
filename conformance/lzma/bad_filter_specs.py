# Each fault in a filter chain has its own exception.
# level: detail
# needs: keyword-arguments, exceptions, import lzma, builtin Exception, builtin repr
# exercises: lzma_filter_converter, parse_filter_spec_lzma
# since: 3.14
import lzma
two = lzma.FILTER_LZMA2
for filters in ([1], [{}], [{"id": 99}], [{"id": -1}], [{"id": two, "preset": 77}], [{"id": two, "x": 1}],
                [{"id": two, "lc": "a"}], [{"id": two, "lc": 9}], [{"id": lzma.FILTER_DELTA, "lc": 1}],
                [{"id": lzma.FILTER_ARM, "dist": 1}], [{"id": two}] * 5, [], 3):
    try:
        lzma.LZMACompressor(lzma.FORMAT_RAW, filters=filters)
    except Exception as e:
        print(repr(e))
