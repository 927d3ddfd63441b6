# Products, quotients and negation keep the sign of zero.
# level: language
# needs: floats, builtin abs
# exercises: float_mul
# since: 3.9
print(-1 * 0.0, -0.0 * -1, 0.0 / -3, -(0.0), abs(-0.0))
