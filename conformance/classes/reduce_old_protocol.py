# Below protocol 2, reduction goes through copyreg's reconstructor.
# level: detail
# needs: classes, inheritance, builtin int
# exercises: _common_reduce
# since: 3.9
class I(int):
    pass
f, args = I(5).__reduce_ex__(1)
print(f.__name__, args)
