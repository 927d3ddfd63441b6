# pop removes a key, or gives the default.
# level: language
# needs: exceptions, builtin KeyError
# exercises: dict_pop_impl
# since: 3.9
d = {1: "a"}
print(d.pop(1, "x"), d.pop(1, None), d)
try:
    d.pop(1)
except KeyError:
    print("KeyError")
