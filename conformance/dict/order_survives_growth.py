# Growing a table with holes keeps the order.
# level: language
# needs:
# exercises: dictresize
# since:
d = {}
for n in range(300, 0, -1):
    d[n] = n
    if n % 50:
        del d[n]
print(list(d))
