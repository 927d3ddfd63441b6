# object.__setattr__ cannot be used on a class.
# level: detail
# needs: classes, exceptions, builtin TypeError, builtin int, builtin object
# exercises: hackcheck
# since: 3.9
class C:
    pass
try:
    object.__setattr__(C, "x", 1)
except TypeError as e:
    print(e)
try:
    object.__delattr__(int, "real")
except TypeError as e:
    print(e)
