# A pair that is kept is not overwritten by the next.
# level: language
# needs: builtin iter, builtin next
# exercises: acquire_iter_result
# since: 3.9
it = iter({1: 2, 3: 4}.items())
a = next(it)
b = next(it)
print(a, b)
