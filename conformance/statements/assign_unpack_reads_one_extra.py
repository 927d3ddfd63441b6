# Unpacking stops after the first item too many.
# level: detail
# needs: exceptions, builtin ValueError, builtin iter, builtin next, builtin range
# exercises: _PyEval_UnpackIterableStackRef
# since: 3.9
items = iter(range(10))
try:
    a, b = items
except ValueError:
    print(next(items))
