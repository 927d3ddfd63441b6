# A set's order follows from its hashes, its growth and its deletions.
# level: detail
# needs: sets, builtin list, builtin set
# exercises: set_add_entry
# since: 3.11
s = set()
for n in (8, 0, 16, 3, 24, 100, 64, -1, 2**40):
    s.add(n)
    print(s)
s -= {0, 16}
s.add(32); s.add(128)
print(s, s.copy(), set(list(s)), set("order of strings"))
