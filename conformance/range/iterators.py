# An iterator near the ends of 64 bits, and what is left of one.
# level: detail
# needs: big-ints, builtin iter, builtin list, builtin next, builtin range, builtin reversed, builtin type
# exercises: range_iter
# since: 3.12
for numbers in range(2**63 - 2, 2**63 + 1), range(-2**63, -2**63 + 3), range(2**63 - 3, 2**63 - 1):
    for iterator in iter(numbers), reversed(numbers):
        print(type(iterator).__name__, next(iterator), iterator.__reduce__()[1], list(iterator))
