# | needs two dicts, and |= takes whatever update() does.
# level: language
# needs: keyword-arguments, classes, inheritance, builtin dict, builtin type
# exercises: dict_or, dict_ior
# since: 3.9
class D(dict): pass
d = D(a=1)
print(type(d | d).__name__, d.__or__([]), d.__ror__({"b": 2, "a": 0}))
d |= [("c", 3)]
print(d, type(d).__name__)
