# __class__ in a method is the class that defines it.
# level: language
# needs: functions, classes, inheritance
# exercises: drop_class_free
# since: 3.9
class A:
    def m(self):
        return __class__
class B(A):
    pass
print(B().m() is A)
