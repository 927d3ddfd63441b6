# A table is reusable after any number of popitem calls.
# level: language
# needs: builtin range
# exercises: dict_popitem_impl
# since: 3.9
d = {"keep": 0}
for n in range(50):
    d[n] = n
    d.popitem()
d["last"] = 1
print(d)
