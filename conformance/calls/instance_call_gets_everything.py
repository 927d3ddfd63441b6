# __call__ receives positional and keyword arguments.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, positional-only, call-unpacking, classes
# exercises: slot_tp_call
# since: 3.9
class C:
    def __call__(self, /, *a, **k):
        print(a, k)
C()(1, *[2], self=3)
