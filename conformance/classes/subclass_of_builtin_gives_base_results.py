# Operators of a built-in base return the base type.
# level: language
# needs: classes, inheritance, slices, builtin int, builtin list, builtin str, builtin type
# exercises: tp_new_wrapper
# since: 3.9
class I(int):
    pass
class S(str):
    pass
class L(list):
    pass
print(type(I(1) + I(1)) is int, type(S("a") * 2) is str, type(L([1])[:]) is list)
