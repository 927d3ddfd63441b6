# A failed intersection_update leaves the set whole, unlike difference_update.
# level: detail
# needs: exceptions, sets, builtin TypeError
# exercises: set_intersection_update_multi_impl
# since: 3.14
s = {1, 2}
try:
    s.intersection_update([1, []])
except TypeError as e:
    print(e)
print(s)
try:
    s.difference_update([1, []])
except TypeError as e:
    print(e)
print(s)
