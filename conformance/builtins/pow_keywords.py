# pow takes base, exp and mod by name.
# level: language
# needs:
# exercises: builtin_pow_impl
# since:
print(pow(exp=3, base=2), pow(2, 3, mod=5), pow(2, 3, None))
