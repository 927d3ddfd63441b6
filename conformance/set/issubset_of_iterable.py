# issubset takes any iterable.
# level: language
# needs: sets, builtin set
# exercises: set_issubset_impl
# since: 3.9
print({1, 2}.issubset([2, 1, 1]), {1, 2}.issubset([1, 1]), set().issubset(""), {1}.issubset({1: 0}))
