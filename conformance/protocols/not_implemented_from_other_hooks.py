# NotImplemented has no special meaning for __getitem__ or __call__.
# level: language
# needs: functions, classes, builtin NotImplemented
# exercises: slot_sq_contains
# since: 3.9
class C:
    def __getitem__(self, k):
        return NotImplemented
    __call__ = __getitem__
print(C()[0] is NotImplemented, C()(0) is NotImplemented)
