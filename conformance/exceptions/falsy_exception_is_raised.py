# An exception that is false is raised and chained like any other.
# level: language
# needs: functions, classes, inheritance, exceptions, exception-chaining, builtin Exception, builtin type
# exercises: do_raise
# since: 3.9
class E(Exception):
    def __bool__(self):
        return False
try:
    raise E from E()
except E as e:
    print(type(e.__cause__) is E)
