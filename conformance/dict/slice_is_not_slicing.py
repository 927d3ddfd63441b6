# A tuple subscript is one key, and a negative one is not counted from the end.
# level: language
# needs: exceptions, builtin KeyError
# exercises: dict_subscript
# since: 3.9
d = {}
d[1, 2] = 0
d[-1] = 1
print(d)
try:
    d[0]
except KeyError:
    print("KeyError")
