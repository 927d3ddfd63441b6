# issubset takes any iterable.
# level: language
# needs:
# exercises: set_issubset_impl
# since:
print({1, 2}.issubset([2, 1, 1]), {1, 2}.issubset([1, 1]), set().issubset(""), {1}.issubset({1: 0}))
