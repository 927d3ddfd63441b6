# The prefix, the fraction and the exponent are optional.
# level: language
# needs: builtin float
# exercises: float_fromhex_impl
# since: 3.9
print(
    float.fromhex("a"),
    float.fromhex(" -0X.8P+2 "),
    float.fromhex("1.p-1"),
    float.fromhex("1e1"),
    float.fromhex("-Inf"),
    float.fromhex("nan"),
)
