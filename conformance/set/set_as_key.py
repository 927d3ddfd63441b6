# A set stands for its frozen equal in lookups and removals, but cannot be added.
# level: detail
# needs: lambda, exceptions, sets, builtin Exception, builtin frozenset, builtin repr
# exercises: _PySet_Contains
# since: 3.14
s = {frozenset([1]), frozenset([2])}
print({1} in s, {3} in s, s.remove({1}), s.discard({2}), s)
for f in (lambda: s.remove({1}), lambda: s.add({1}), lambda: s.issuperset([{1}]), lambda: s.intersection([[]])):
    try:
        f()
    except Exception as e:
        print(repr(e))
