# A metaclass's __getitem__ comes before __class_getitem__.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin type
# exercises: PyObject_GetItem
# since: 3.9
class M(type):
    def __getitem__(cls, k):
        return "meta"
class C(metaclass=M):
    def __class_getitem__(cls, k):
        return "class"
print(C[0])
