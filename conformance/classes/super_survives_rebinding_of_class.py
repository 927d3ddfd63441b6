# super() does not depend on the class's name.
# level: language
# needs: functions, classes, inheritance, builtin super
# exercises: LOAD_SUPER_ATTR
# since: 3.9
class A:
    x = 1
class B(A):
    def m(self):
        return super().x
b = B()
B = None
print(b.m())
