# Results are plain sets or frozensets, after the left operand.
# level: detail
# needs: classes, inheritance, comprehensions, builtin frozenset, builtin set, builtin type
# exercises: make_new_set_basetype
# since: 3.11
class S(set): pass
class F(frozenset): pass
f = frozenset([1])
print([type(x).__name__ for x in (S() | f, f | S(), F() - S(), S().copy(), F().copy(), F().union())])
print(f.copy() is f, frozenset(f) is f, F(f) is f, S(), S([1]), F([1]), f, set().__or__([]), S([1]).__reduce__())
