# oct and hex cross digit boundaries exactly.
# level: language
# needs: big-ints, builtin bin, builtin hex, builtin oct
# exercises: long_format_binary
# since: 3.9
print(oct(2**64 + 9), hex(-(2**90) + 1), bin(2**65 + 1))
