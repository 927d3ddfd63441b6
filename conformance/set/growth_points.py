# A table grows fourfold when it is three fifths full.
# level: detail
# needs:
# exercises: set_table_resize
# since:
s = set()
last = None
for n in range(400):
    s.add(n)
    if s.__sizeof__() != last:
        last = s.__sizeof__()
        print(len(s), last)
