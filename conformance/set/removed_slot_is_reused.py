# A new member takes the slot of a removed one on its path.
# level: detail
# needs:
# exercises: set_add_entry
# since:
s = set()
for n in 0, 8, 16:
    s.add(n)
s.remove(0)
s.add(24)
print(s)
