# Growing a table with holes keeps the order.
# level: language
# needs: del, builtin list, builtin range
# exercises: dictresize
# since: 3.9
d = {}
for n in range(300, 0, -1):
    d[n] = n
    if n % 50:
        del d[n]
print(list(d))
