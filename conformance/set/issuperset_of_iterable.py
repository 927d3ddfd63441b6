# issuperset takes any iterable.
# level: language
# needs: sets, builtin range, builtin set
# exercises: set_issuperset_impl
# since: 3.9
print({1, 2}.issuperset([1, 1, 1]), {1}.issuperset(range(3)), set().issuperset(()))
