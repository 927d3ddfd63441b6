# A floor quotient may be infinite.
# level: language
# needs:
# exercises: _float_div_mod
# since:
print(1e308 // 1e-308, -1e308 // 1e-308)
