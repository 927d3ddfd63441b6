# Raising a class whose constructor fails raises that failure.
# level: language
# needs: functions, classes, inheritance, exceptions, builtin Exception, builtin TypeError
# exercises: do_raise
# since: 3.9
class E(Exception):
    def __init__(self, needed):
        pass
try:
    raise E
except TypeError:
    print("TypeError")
