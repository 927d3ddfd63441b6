# A floor quotient may be infinite.
# level: language
# needs: floats
# exercises: _float_div_mod
# since: 3.9
print(1e308 // 1e-308, -1e308 // 1e-308)
