# A wrong length is found before any target is bound.
# level: language
# needs: exceptions, builtin ValueError, builtin iter
# exercises: _PyEval_UnpackIterableStackRef
# since: 3.9
a = b = 0
try:
    a, b = iter([1, 2, 3])
except ValueError:
    print("ValueError")
print(a, b)
