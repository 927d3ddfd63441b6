# A metaclass's __call__ runs when the class is called.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin type
# exercises: slot_tp_call
# since: 3.9
class M(type):
    def __call__(cls, x):
        return [type.__call__(cls, x + 1).x]
class C(metaclass=M):
    def __init__(self, x):
        self.x = x
print(C(1))
