# Below protocol 2, reduction goes through copyreg's reconstructor.
# level: detail
# needs:
# exercises: _common_reduce
# since:
class I(int):
    pass
f, args = I(5).__reduce_ex__(1)
print(f.__name__, args)
