# Each misuse of raise has its message.
# level: detail
# needs: functions, classes, inheritance, exceptions, exception-chaining, builtin Exception, builtin KeyError, builtin RuntimeError, builtin TypeError
# exercises: do_raise
# since: 3.13
class E(Exception):
    def __new__(cls):
        return 1
try:
    raise
except RuntimeError as e:
    print(e)
try:
    raise 1
except TypeError as e:
    print(e)
try:
    raise E
except TypeError as e:
    print(e)
try:
    raise KeyError from 1
except TypeError as e:
    print(e)
try:
    raise KeyError from E
except TypeError as e:
    print(e)
