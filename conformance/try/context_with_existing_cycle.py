# Raising ends even when the handled exception's contexts form a cycle.
# level: language
# needs: exceptions, exception-chaining, builtin IndexError, builtin KeyError, builtin ValueError, builtin type
# exercises: _PyErr_SetObject
# since: 3.9
try:
    try:
        raise KeyError
    except KeyError as a:
        b = IndexError()
        a.__context__, b.__context__ = b, b
        raise ValueError
except ValueError as e:
    print(type(e.__context__.__context__) is IndexError)
