# Each updating method accepts the set itself.
# level: language
# needs: sets
# exercises: set_update_impl
# since: 3.9
a = {1}
a.update(a)
a.intersection_update(a)
b = {1}
b.difference_update(b)
c = {1}
c.symmetric_difference_update(c)
print(a, b, c)
