# sum goes from ints to big ints, floats and complex numbers as needed.
# level: language
# needs: floats, complex, big-ints, builtin sum
# exercises: builtin_sum_impl
# since: 3.9
print(sum([2 ** 62, 2 ** 62, 2 ** 62, -1]), sum([1, 0.5, 2]), sum([1, 0.5, 1j, 2, 0.25]), sum([0.5, 2 ** 70]))
