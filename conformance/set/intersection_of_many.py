# intersection takes any number of iterables.
# level: language
# needs: sets, builtin range
# exercises: set_intersection_multi_impl
# since: 3.9
s = {1, 2, 3}
print(s.intersection([1, 2, 2], range(2, 9)), s.intersection() == s, s.intersection(()))
