# super() works in a generic method of a generic class.
# level: language
# needs: functions, classes, inheritance, type-parameters, builtin super
# exercises: drop_class_free
# since: 3.12
class A:
    def m(self):
        return 1
class B[T](A):
    def m[U](self):
        return super().m()
print(B().m())
