# A wrong length is found before any target is bound.
# level: language
# needs:
# exercises: _PyEval_UnpackIterableStackRef
# since:
a = b = 0
try:
    a, b = iter([1, 2, 3])
except ValueError:
    print("ValueError")
print(a, b)
