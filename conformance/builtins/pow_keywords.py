# pow takes base, exp and mod by name.
# level: language
# needs: keyword-arguments, builtin pow
# exercises: builtin_pow_impl
# since: 3.9
print(pow(exp=3, base=2), pow(2, 3, mod=5), pow(2, 3, None))
