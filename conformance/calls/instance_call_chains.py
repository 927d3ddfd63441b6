# __call__ may itself be a callable instance, which gets no self.
# level: language
# needs:
# exercises: slot_tp_call
# since:
class Inner:
    def __call__(self, *a):
        return a
class Outer:
    __call__ = Inner()
print(Outer()(1))
