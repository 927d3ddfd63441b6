# Adding a present member during iteration is harmless.
# level: language
# needs:
# exercises: set_add_entry
# since:
s = {1, 2, 3}
for n in s:
    s.add(n)
    s.discard(9)
print(sorted(s))
