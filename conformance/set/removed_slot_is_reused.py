# A new member takes the slot of a removed one on its path.
# level: detail
# needs: builtin set
# exercises: set_add_entry
# since: 3.10
s = set()
for n in 0, 8, 16:
    s.add(n)
s.remove(0)
s.add(24)
print(s)
