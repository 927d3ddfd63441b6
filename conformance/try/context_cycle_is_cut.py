# Raising an exception's own context breaks the cycle.
# level: detail
# needs:
# exercises: _PyErr_SetObject
# since:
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
