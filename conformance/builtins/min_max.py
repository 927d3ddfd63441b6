# min and max keep the first of equal items, and check their arguments in order.
# level: detail
# needs: lambda, keyword-arguments, exceptions, floats, builtin TypeError, builtin ValueError, builtin len, builtin max, builtin min
# exercises: min_max
# since: 3.13
print(min(1, 1.0), max([1.0, 1]), max("ab", "c", key=len), min([], default=None), max([1], key=None))
for call in [lambda: min(), lambda: max([]), lambda: min(1, 2, default=0), lambda: max(1, 2, keys=0)]:
    try:
        call()
    except (TypeError, ValueError) as refusal:
        print(refusal)
