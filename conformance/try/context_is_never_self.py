# Raising the handled exception again does not make it its own context.
# level: language
# needs:
# exercises: _PyErr_SetObject
# since:
try:
    try:
        raise KeyError
    except KeyError as e:
        raise e
except KeyError as e:
    print(e.__context__)
