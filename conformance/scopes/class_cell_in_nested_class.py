# A class body inside a method sees that method's __class__.
# level: language
# needs: functions, classes
# exercises: drop_class_free
# since: 3.9
class A:
    def m(self):
        class B:
            outer = __class__
        return B.outer
print(A().m() is A)
