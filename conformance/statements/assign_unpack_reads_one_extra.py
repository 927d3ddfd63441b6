# Unpacking stops after the first item too many.
# level: language
# needs:
# exercises: _PyEval_UnpackIterableStackRef
# since:
items = iter(range(10))
try:
    a, b = items
except ValueError:
    print(next(items))
