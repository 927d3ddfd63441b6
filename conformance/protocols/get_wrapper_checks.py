# A built-in __get__ needs an instance or an owner.
# level: detail
# needs:
# exercises: wrap_descr_get
# since:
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
