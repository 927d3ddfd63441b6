# A copy of a dict with many deletions has the live entries in order.
# level: language
# needs: del, builtin dict, builtin range
# exercises: copy_lock_held
# since: 3.9
d = dict.fromkeys(range(20))
for n in range(17):
    del d[n]
c = d.copy()
c[0] = 0
print(c)
