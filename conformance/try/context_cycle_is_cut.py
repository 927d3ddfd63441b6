# Raising an exception's own context breaks the cycle.
# level: detail
# needs: exceptions, exception-chaining, builtin KeyError
# exercises: _PyErr_SetObject
# since: 3.9
a, b = KeyError("a"), KeyError("b")
try:
    try:
        try:
            raise a
        except KeyError:
            raise b
    except KeyError:
        raise a
except KeyError:
    print(a.__context__, b.__context__)
