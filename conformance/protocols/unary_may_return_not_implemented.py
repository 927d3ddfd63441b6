# NotImplemented from a unary method is just a result.
# level: language
# needs: functions, classes, builtin NotImplemented
# exercises: PyNumber_Negative
# since: 3.9
class C:
    def __neg__(self):
        return NotImplemented
print(-C() is NotImplemented)
