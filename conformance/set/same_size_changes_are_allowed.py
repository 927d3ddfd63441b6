# Adding a present member during iteration is harmless.
# level: language
# needs: sets, builtin sorted
# exercises: set_add_entry
# since: 3.9
s = {1, 2, 3}
for n in s:
    s.add(n)
    s.discard(9)
print(sorted(s))
