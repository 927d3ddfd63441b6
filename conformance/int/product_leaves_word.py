# A product may exceed a machine word.
# level: language
# needs:
# exercises: long_mul
# since: 3.9
print(3037000500 * 3037000500, -4294967296 * 2147483648, -4294967296 * -2147483648)
