# Leading and trailing zeros of a hexadecimal mantissa are exact.
# level: language
# needs:
# exercises: float_fromhex_impl
# since:
print(
    float.fromhex("0." + "0" * 300 + "1p1204"),
    float.fromhex("1" + "0" * 300 + "p-1200"),
    float.fromhex("-0x0.0"),
)
