# An exception reduces to its class, its args and any attributes.
# level: detail
# needs: exceptions, builtin KeyError, builtin TypeError
# exercises: BaseException___reduce___impl
# since: 3.9
e = KeyError(1)
print(e.__reduce__())
e.__setstate__({"x": 2, "args": [3]})
e.__setstate__(None)
print(e.__reduce__())
try:
    e.__setstate__([])
except TypeError as e:
    print(e)
