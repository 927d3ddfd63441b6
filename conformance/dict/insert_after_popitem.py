# A table is reusable after any number of popitem calls.
# level: language
# needs:
# exercises: dict_popitem_impl
# since:
d = {"keep": 0}
for n in range(50):
    d[n] = n
    d.popitem()
d["last"] = 1
print(d)
