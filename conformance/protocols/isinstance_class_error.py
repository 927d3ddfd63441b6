# isinstance lets out an error from __class__, which it reads only if the type fails.
# level: detail
# needs: functions, decorators, classes, exceptions, builtin KeyError, builtin int, builtin isinstance, builtin property
# exercises: object_isinstance
# since: 3.9
class C:
    @property
    def __class__(self):
        raise KeyError("class")
print(isinstance(C(), C))
try:
    isinstance(C(), int)
except KeyError as e:
    print(e)
