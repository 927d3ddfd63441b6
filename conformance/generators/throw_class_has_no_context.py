# An exception that `throw` makes from a class is not chained to the thrower's.
# level: detail
# needs: functions, classes, inheritance, exceptions, exception-chaining, generators, builtin Exception, builtin KeyError, builtin TypeError, builtin ValueError, builtin next, builtin repr
# exercises: _gen_throw
# since: 3.9
class Refuses(Exception):
    def __init__(self):
        raise TypeError("cannot be made")
def g():
    while True:
        try:
            yield
        except Exception as error:
            print(repr(error), repr(error.__context__))
running = g()
next(running)
try:
    raise KeyError
except KeyError:
    running.throw(ValueError)
running.throw(Refuses)
