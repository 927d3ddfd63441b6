# From protocol 2 an object reduces to __newobj__, its state and its item iterators.
# level: detail
# needs: keyword-arguments, classes, inheritance, builtin dict, builtin list
# exercises: reduce_newobj
# since: 3.9
class L(list):
    pass
x = L([1])
x.a = 2
f, args, state, items, pairs = x.__reduce_ex__(2)
print(f.__name__, args, state, list(items), pairs)
class D(dict):
    pass
print(list(D(k=1).__reduce_ex__(2)[4]))
