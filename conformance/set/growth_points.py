# A table grows fourfold when it is three fifths full.
# level: detail
# needs: builtin len, builtin range, builtin set
# exercises: set_table_resize
# since: 3.9
s = set()
last = None
for n in range(400):
    s.add(n)
    if s.__sizeof__() != last:
        last = s.__sizeof__()
        print(len(s), last)
