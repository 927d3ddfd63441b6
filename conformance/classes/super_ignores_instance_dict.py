# super() finds neither instance attributes nor those of __getattr__.
# level: language
# needs: functions, classes, inheritance, exceptions, builtin AttributeError, builtin super
# exercises: do_super_lookup
# since: 3.9
class A:
    def __getattr__(self, n):
        return 0
class B(A):
    pass
b = B()
b.x = 1
try:
    super(B, b).x
except AttributeError:
    print("AttributeError")
