# hex has short forms for zero, infinity and NaN, and does not normalise subnormals.
# level: language
# needs: floats, builtin float
# exercises: float_hex_impl
# since: 3.9
NAN = float("nan")
INF = float("inf")
print((-0.0).hex(), (-INF).hex(), NAN.hex(), (5e-324).hex())
