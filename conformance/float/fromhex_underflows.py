# Tiny hexadecimal values round to a subnormal or to zero.
# level: language
# needs: builtin float
# exercises: float_fromhex_impl
# since: 3.9
print(
    float.fromhex("1p-1075"),
    float.fromhex("1.1p-1075"),
    float.fromhex("3p-1075"),
    float.fromhex("-1p-9999"),
    float.fromhex("0p99999"),
)
