# __call__ may itself be a callable instance, which gets no self.
# level: language
# needs: functions, variadic-parameters, classes
# exercises: slot_tp_call
# since: 3.9
class Inner:
    def __call__(self, *a):
        return a
class Outer:
    __call__ = Inner()
print(Outer()(1))
