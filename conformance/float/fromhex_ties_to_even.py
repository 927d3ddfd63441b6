# Surplus hexadecimal digits round to even.
# level: language
# needs: builtin float
# exercises: float_fromhex_impl
# since: 3.9
for text in "1.00000000000008", "1.00000000000018", "1.000000000000080001", "1.fffffffffffff8":
    print(float.fromhex(text).hex())
