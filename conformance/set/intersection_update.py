# intersection_update keeps what all arguments have.
# level: language
# needs: sets
# exercises: set_intersection_update_multi_impl
# since: 3.9
s = t = {1, 2, 3}
s.intersection_update([1, 2], {2, 3})
print(t)
