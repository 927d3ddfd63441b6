# A subclass of super reports bad arguments through its __init__.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, exceptions, builtin TypeError, builtin int, builtin super
# exercises: super_init
# since: 3.9
class S(super):
    pass
try:
    S(1)
except TypeError as e:
    print(e)
try:
    S(int, 1, 2)
except TypeError as e:
    print(e)
try:
    S(a=1)
except TypeError as e:
    print(e)
class C:
    def m(self):
        __class__
        return S()
print(C().m())
