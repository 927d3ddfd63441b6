# Each operation walks one operand, which decides the order of its result.
# level: detail
# needs: keyword-arguments, sets, builtin dict, builtin getattr, builtin hash, builtin list, builtin range, builtin set, builtin tuple
# exercises: set_intersection, set_difference_multi_impl
# since: 3.10
a, b = set(range(0, 200, 8)), {64, 8, 1000, 32, 7}
for left, right in ((a, b), (b, a)):
    print(left | right, left & right, left - right, left ^ right, sep="\n")
    for method in ("update", "intersection_update", "difference_update", "symmetric_difference_update"):
        for other in (right, list(right), dict.fromkeys(right)):
            s = set(left)
            getattr(s, method)(other)
            print(hash(tuple(s)), s.__sizeof__(), end=" ")
        print()
