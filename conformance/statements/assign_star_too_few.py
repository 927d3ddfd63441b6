# The targets on both sides of a star need their items.
# level: language
# needs: starred-assignment, exceptions, builtin ValueError
# exercises: _PyEval_UnpackIterableStackRef
# since: 3.9
try:
    a, b, *c = [1]
except ValueError:
    print("ValueError")
try:
    a, *b, c, d = [1, 2]
except ValueError:
    print("ValueError")
