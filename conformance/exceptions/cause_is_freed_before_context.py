# An exception lets go of its cause before its context.
# level: detail
# needs: functions, del, classes, inheritance, finalizers, exception-chaining, builtin Exception
# exercises: BaseException_clear
# since: 3.9
class E(Exception):
    def __del__(self):
        print(self.args[0])
error = Exception()
error.__context__ = E("context")
error.__cause__ = E("cause")
del error
