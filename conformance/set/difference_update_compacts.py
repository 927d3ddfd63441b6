# difference_update rebuilds a table that is mostly holes, and discard does not.
# level: detail
# needs:
# exercises: set_difference_update_internal
# since:
a = set(range(100))
b = set(range(100))
a.difference_update(range(98))
for n in range(98):
    b.discard(n)
print(a.__sizeof__(), b.__sizeof__())
