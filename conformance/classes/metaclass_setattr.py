# A metaclass's __setattr__ sees later assignments and not those of the body.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin type
# exercises: slot_tp_setattro
# since: 3.9
class M(type):
    def __setattr__(cls, n, v):
        print("set", n)
        type.__setattr__(cls, n, v * 2)
class C(metaclass=M):
    a = 1
C.b = 2
print(C.a, C.b)
