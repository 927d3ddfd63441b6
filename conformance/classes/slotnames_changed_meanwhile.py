# __getstate__ notices when the list of slot names changes under it.
# level: detail
# needs: functions, decorators, classes, exceptions, builtin RuntimeError, builtin property
# exercises: object_getstate_default
# since: 3.14
class C:
    __slotnames__ = ["a", "b"]
    @property
    def a(self):
        C.__slotnames__.pop()
try:
    C().__getstate__()
except RuntimeError as e:
    print(e)
