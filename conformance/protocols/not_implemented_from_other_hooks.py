# NotImplemented has no special meaning for __getitem__ or __call__.
# level: language
# needs:
# exercises: slot_sq_contains
# since:
class C:
    def __getitem__(self, k):
        return NotImplemented
    __call__ = __getitem__
print(C()[0] is NotImplemented, C()(0) is NotImplemented)
