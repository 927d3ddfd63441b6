# An exception from __exit__ has the body's as its context.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, exception-chaining, with, builtin KeyError, builtin ValueError, builtin type
# exercises: WITH_EXCEPT_START
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        raise ValueError
try:
    with M():
        raise KeyError
except ValueError as e:
    print(type(e.__context__) is KeyError)
