# A class method gets the class through which it is reached.
# level: language
# needs: functions, decorators, classes, inheritance, builtin classmethod
# exercises: cm_descr_get
# since: 3.9
class A:
    @classmethod
    def m(cls, x):
        return cls.__name__, x
class B(A):
    pass
print(A.m(1), B.m(2), B().m(3), B.m.__self__ is B)
