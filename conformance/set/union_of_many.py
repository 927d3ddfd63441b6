# union takes any number of iterables.
# level: language
# needs: sets, builtin sorted
# exercises: set_union_impl
# since: 3.9
s = {1}
print(sorted(s.union([2], (3,), {4: 0})), s.union() == s, s.union() is s)
