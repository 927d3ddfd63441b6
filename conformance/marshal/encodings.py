# Numbers are little-endian, longs have 15-bit digits, and sets are sorted by their encodings.
# level: detail
# needs: floats, complex, bytes, sets, import marshal, builtin bytearray
# exercises: w_PyLong
# since: 3.9
import marshal

for value in 1, -(2**31) - 1, 2**45, 1.5, "é", bytearray(b"a"), {None: False}, {256, 1}:
    print(value, marshal.dumps(value, 2).hex(" "))
print(marshal.dumps(0.1, 1), marshal.dumps(1j, 0))
