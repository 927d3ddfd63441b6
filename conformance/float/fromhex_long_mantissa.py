# Leading and trailing zeros of a hexadecimal mantissa are exact.
# level: language
# needs: builtin float
# exercises: float_fromhex_impl
# since: 3.9
print(
    float.fromhex("0." + "0" * 300 + "1p1204"),
    float.fromhex("1" + "0" * 300 + "p-1200"),
    float.fromhex("-0x0.0"),
)
