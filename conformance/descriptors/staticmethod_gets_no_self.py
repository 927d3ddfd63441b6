# A static method is the bare function from the class and from instances.
# level: language
# needs: functions, variadic-parameters, classes, builtin staticmethod
# exercises: sm_descr_get
# since: 3.9
def f(*a):
    return a
class C:
    s = staticmethod(f)
print(C.s is f, C().s is f, C().s(1))
