# A metaclass's __getattr__ serves the class only.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin AttributeError, builtin type
# exercises: _Py_slot_tp_getattr_hook
# since: 3.9
class M(type):
    def __getattr__(cls, name):
        return name
class C(metaclass=M):
    pass
print(C.anything)
try:
    C().anything
except AttributeError:
    print("AttributeError")
