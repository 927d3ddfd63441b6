# With the limit lifted, an int of hundreds of thousands of digits is written exactly.
# level: detail
# needs: big-ints, import binascii, import sys, builtin len, builtin str
# exercises: long_to_decimal_string_internal
# since: 3.9
import sys
from binascii import crc32

sys.set_int_max_str_digits(0)
power = 10**190_000
print(str(power) == "1" + "0" * 190_000, str(power - 1) == "9" * 190_000)
for number in 1 << 16992 * 36, -(7**230_000):
    digits = str(number)
    print(len(digits), crc32(digits.encode()))
