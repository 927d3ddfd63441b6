# A dict's table grows threefold by use, and strings alone take less room.
# level: detail
# needs: sets, builtin dict, builtin int, builtin range, builtin str
# exercises: dictresize
# since: 3.13
for key in (int, str):
    d, sizes = {}, {}
    for n in range(200):
        sizes.setdefault(d.__sizeof__(), n)
        d[key(n)] = n
    print(sizes)
d = {"a": 1}
d[0] = 0
print(d.__sizeof__(), dict.fromkeys({1, 2, 3, 4, 5, 6}).__sizeof__(), dict(dict.fromkeys(range(50))).__sizeof__())
d.clear()
print(d.__sizeof__())
