# A zero quotient has the sign of the true quotient.
# level: language
# needs: floats, builtin divmod
# exercises: _float_div_mod
# since: 3.9
print(-0.0 // 1, 0.0 // -1, -1.0 // -3, divmod(-0.0, -1))
