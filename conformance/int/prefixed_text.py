# bin, oct and hex put the sign before the prefix.
# level: language
# needs: builtin bin, builtin hex, builtin oct
# exercises: long_format_binary
# since: 3.9
print(bin(-5), oct(-8), hex(-255), bin(0), oct(0), hex(0))
