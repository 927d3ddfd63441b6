# A colliding int takes a following slot, or jumps when it is near the table's end.
# level: detail
# needs: builtin range, builtin set
# exercises: set_add_entry
# since: 3.9
s = set(range(100, 105))
for n in 0, 32, 64, 31, 63:
    s.add(n)
print(s)
