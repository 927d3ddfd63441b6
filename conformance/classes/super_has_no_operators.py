# Operators do not go through super(), but named special methods do.
# level: language
# needs:
# exercises: PySuper_Type
# since:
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
