# A set stays right through many additions and removals.
# level: language
# needs: builtin range, builtin set, builtin sorted
# exercises: set_table_resize
# since: 3.9
s = set()
for n in range(2000):
    s.add(n)
    s.discard(n - 3)
print(sorted(s))
