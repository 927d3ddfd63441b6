# The exception's class is instantiated before the cause's.
# level: detail
# needs: functions, classes, inheritance, exceptions, exception-chaining, builtin Exception, builtin type
# exercises: do_raise
# since: 3.9
class A(Exception):
    def __init__(self):
        print(type(self).__name__)
class B(A):
    pass
try:
    raise A from B
except A:
    pass
