# A subclass's private attribute does not replace its base's.
# level: language
# needs: functions, classes, inheritance
# exercises: _Py_Mangle
# since: 3.9
class A:
    __v = 1
    def a(self):
        return self.__v
class B(A):
    __v = 2
    def b(self):
        return self.__v
print(B().a(), B().b())
