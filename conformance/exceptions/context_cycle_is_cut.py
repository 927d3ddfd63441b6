# Raising an exception that is already in the chain of contexts cuts the old link to it.
# level: detail
# needs:
# exercises: _PyErr_SetObject
# since:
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
