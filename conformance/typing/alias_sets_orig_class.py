# Calling an alias records it on the instance if that is possible.
# level: detail
# needs: functions, classes, inheritance, exceptions, builtin ValueError, builtin hasattr, builtin int, builtin list
# exercises: set_orig_class
# since: 3.9
class L(list):
    pass
class Refuses(list):
    def __setattr__(self, n, v):
        raise ValueError(n)
print(L[int]().__orig_class__, hasattr(list[int](), "__orig_class__"))
try:
    Refuses[int]()
except ValueError as e:
    print(e)
