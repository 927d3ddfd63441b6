# With a star, the message gives the least number of values.
# level: detail
# needs: starred-assignment, exceptions, builtin TypeError, builtin ValueError
# exercises: _PyEval_UnpackIterableStackRef
# since: 3.9
try:
    a, b, *c, d = [1]
except ValueError as e:
    print(e)
try:
    a, *b, c, d = [1, 2]
except ValueError as e:
    print(e)
try:
    a, *b = None
except TypeError as e:
    print(e)
