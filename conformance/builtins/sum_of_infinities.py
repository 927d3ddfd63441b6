# A float sum keeps infinities and overflows to one.
# level: language
# needs: floats, builtin float, builtin sum
# exercises: builtin_sum_impl
# since: 3.9
inf = float("inf")
print(sum([inf, 1.0]), sum([inf, -inf]), sum([1e308, 1e308]), sum([-0.0], -0.0))
