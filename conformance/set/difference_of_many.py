# difference takes any number of iterables.
# level: language
# needs:
# exercises: set_difference_multi_impl
# since:
s = {1, 2, 3, 4}
print(s.difference([1], {2: 0}, {3, 9}), s.difference() == s)
