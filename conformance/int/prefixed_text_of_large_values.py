# oct and hex cross digit boundaries exactly.
# level: language
# needs:
# exercises: long_format_binary
# since:
print(oct(2**64 + 9), hex(-(2**90) + 1), bin(2**65 + 1))
