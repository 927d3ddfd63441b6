# When a raised class returns another type's instance, the class is called again with that instance.
# level: detail
# needs: functions, variadic-parameters, classes, inheritance, exceptions, builtin BaseException, builtin Exception, builtin KeyError, builtin repr
# exercises: do_raise
# since: 3.9
class E(Exception):
    def __new__(cls, *a):
        print("new", a)
        return KeyError()
try:
    raise E
except BaseException as e:
    print(repr(e))
