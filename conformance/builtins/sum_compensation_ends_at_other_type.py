# Compensation covers floats and ints, and is settled when another type appears.
# level: detail
# needs: classes, inheritance, exceptions, floats, complex, big-ints, builtin OverflowError, builtin float, builtin sum
# exercises: builtin_sum_impl
# since: 3.14
class F(float):
    pass
print(sum([1e100, 1.0, -1e100]), sum([1e100, 1, -1e100]), sum([F(1e100), F(1.0), -1e100]), sum([1e100, 1.0, F(-1e100)]))
print(sum([1e100j, 1j, -1e100j]), sum([0j, 1e100, 1, -1e100]))
try:
    sum([1.0, 10 ** 400])
except OverflowError as e:
    print(e)
try:
    sum([1j, 10 ** 400])
except OverflowError as e:
    print(e)
