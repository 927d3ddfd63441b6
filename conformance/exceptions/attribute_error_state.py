# An AttributeError is reduced with its name and without its object.
# level: detail
# needs: keyword-arguments, exceptions, builtin AttributeError, builtin NameError, builtin TypeError
# exercises: AttributeError_getstate
# since: 3.13
e = AttributeError("m", name="n", obj=[])
e.extra = 1
print(e.__reduce__(), AttributeError().__getstate__())
try:
    NameError(obj=1)
except TypeError as e:
    print(e)
