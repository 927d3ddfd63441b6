# Each exception raised in a handler points to the one before.
# level: language
# needs:
# exercises: _PyErr_SetObject
# since:
try:
    try:
        try:
            raise KeyError(1)
        except KeyError:
            raise KeyError(2)
    finally:
        raise KeyError(3)
except KeyError as e:
    while e:
        print(e.args, e.__suppress_context__)
        e = e.__context__
