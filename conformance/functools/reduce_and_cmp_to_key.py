# reduce() folds from the left, and a key compares the function's answer with zero.
# level: detail
# needs: lambda, keyword-arguments, exceptions, import _functools, builtin Exception, builtin hash, builtin repr, builtin sorted
# exercises: _functools_reduce_impl, keyobject_richcompare
# since: 3.14
from _functools import cmp_to_key, reduce
pair = lambda a, b: (a, b)
print(reduce(pair, "abc"), reduce(None, "a"), reduce(pair, "a", initial=None))
key = cmp_to_key(lambda a, b: b - a)
print(sorted([1, 3, 2], key=key), key(1) > key(obj=2), key(1).obj)
for f in (lambda: reduce(pair, ""), lambda: reduce(pair, 1), lambda: key(1) < 1, lambda: key < key, key, lambda: hash(key)):
    try:
        f()
    except Exception as e:
        print(repr(e))
