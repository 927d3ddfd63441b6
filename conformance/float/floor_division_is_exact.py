# Floor division uses the exact quotient, not the rounded one.
# level: language
# needs: floats, builtin divmod
# exercises: _float_div_mod
# since: 3.9
print(1 // 0.1, 1 / 0.1, divmod(6.0, 0.1), -1 // 0.1)
