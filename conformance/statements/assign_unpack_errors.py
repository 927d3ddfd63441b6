# Unpacking says how many values it expected, and got where it can tell.
# level: detail
# needs: starred-assignment, exceptions, builtin TypeError, builtin ValueError, builtin iter, builtin type
# exercises: _PyEval_UnpackIterableStackRef
# since: 3.14
for source in [1], [1, 2, 3], iter([1, 2, 3]), {1: 1, 2: 2, 3: 3}, "abc", None:
    try:
        a, b = source
    except (TypeError, ValueError) as error:
        print(type(error).__name__, error)
try:
    a, *b, c, d = [1, 2]
except ValueError as error:
    print(error)
