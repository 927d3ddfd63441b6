# popitem takes the newest entry.
# level: language
# needs: del, exceptions, builtin KeyError
# exercises: dict_popitem_impl
# since: 3.9
d = {1: "a", 2: "b", 3: "c"}
del d[3]
print(d.popitem(), d.popitem())
try:
    d.popitem()
except KeyError:
    print("KeyError")
