# The count of surplus values is given only for an exact list, tuple or dict.
# level: detail
# needs: keyword-arguments, classes, inheritance, exceptions, builtin ValueError, builtin dict, builtin list
# exercises: _PyEval_UnpackIterableStackRef
# since: 3.14
class L(list):
    pass
for v in [1, 2, 3], (1, 2, 3, 4), dict(a=1, b=2, c=3), "abc", L([1, 2, 3]):
    try:
        a, b = v
    except ValueError as e:
        print(e)
