# Operators do not go through super(), but named special methods do.
# level: language
# needs: classes, inheritance, exceptions, builtin TypeError, builtin len, builtin list, builtin super
# exercises: PySuper_Type
# since: 3.9
class L(list):
    pass
s = super(L, L([5]))
print(s.__getitem__(0))
try:
    s[0]
except TypeError:
    print("TypeError")
try:
    len(s)
except TypeError:
    print("TypeError")
