# difference takes any number of iterables.
# level: language
# needs: sets
# exercises: set_difference_multi_impl
# since: 3.9
s = {1, 2, 3, 4}
print(s.difference([1], {2: 0}, {3, 9}), s.difference() == s)
