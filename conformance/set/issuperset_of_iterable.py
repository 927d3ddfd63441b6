# issuperset takes any iterable.
# level: language
# needs:
# exercises: set_issuperset_impl
# since:
print({1, 2}.issuperset([1, 1, 1]), {1}.issuperset(range(3)), set().issuperset(()))
