# is never calls __eq__.
# level: language
# needs: functions, classes, exceptions, builtin KeyError
# exercises: IS_OP
# since: 3.9
class C:
    def __eq__(self, o):
        raise KeyError
print(C() is None, C() is not C)
