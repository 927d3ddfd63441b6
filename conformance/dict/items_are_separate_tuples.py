# A pair that is kept is not overwritten by the next.
# level: language
# needs:
# exercises: acquire_iter_result
# since:
it = iter({1: 2, 3: 4}.items())
a = next(it)
b = next(it)
print(a, b)
