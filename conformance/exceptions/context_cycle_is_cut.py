# Raising an exception that is already in the chain of contexts cuts the old link to it.
# level: detail
# needs: exceptions, exception-chaining, builtin KeyError, builtin repr
# exercises: _PyErr_SetObject
# since: 3.9
first, second = KeyError(1), KeyError(2)
try:
    try:
        try:
            raise first
        except KeyError:
            raise second
    except KeyError:
        raise first
except KeyError:
    print(repr(first.__context__), second.__context__)
