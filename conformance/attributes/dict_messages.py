# __dict__ and __weakref__ check what is assigned.
# level: detail
# needs: functions, del, classes, exceptions, builtin AttributeError, builtin TypeError
# exercises: subtype_setdict
# since: 3.9
class C:
    pass
def f():
    pass
try:
    C().__dict__ = 1
except TypeError as e:
    print(e)
try:
    C().__weakref__ = 1
except AttributeError as e:
    print(e)
try:
    C.__dict__ = {}
except AttributeError as e:
    print(e)
try:
    del f.__dict__
except TypeError as e:
    print(e)
