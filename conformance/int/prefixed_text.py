# bin, oct and hex put the sign before the prefix.
# level: language
# needs:
# exercises: long_format_binary
# since:
print(bin(-5), oct(-8), hex(-255), bin(0), oct(0), hex(0))
