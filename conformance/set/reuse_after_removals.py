# A set stays right through many additions and removals.
# level: language
# needs:
# exercises: set_table_resize
# since:
s = set()
for n in range(2000):
    s.add(n)
    s.discard(n - 3)
print(sorted(s))
