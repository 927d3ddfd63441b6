# __call__ receives positional and keyword arguments.
# level: language
# needs:
# exercises: slot_tp_call
# since:
class C:
    def __call__(self, /, *a, **k):
        print(a, k)
C()(1, *[2], self=3)
