# A built-in __get__ needs an instance or an owner.
# level: detail
# needs: functions, descriptors, exceptions, builtin TypeError
# exercises: wrap_descr_get
# since: 3.14
def f():
    pass
try:
    f.__get__(None, None)
except TypeError as e:
    print(e)
try:
    f.__get__()
except TypeError as e:
    print(e)
try:
    f.__get__(1, 2, 3)
except TypeError as e:
    print(e)
