# A class variable named __class__ does not disturb super().
# level: language
# needs: functions, classes, inheritance, builtin int, builtin super
# exercises: drop_class_free
# since: 3.9
class A:
    x = 1
class B(A):
    __class__ = int
    def m(self):
        return super().x, __class__ is B
print(B().m())
