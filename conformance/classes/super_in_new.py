# super() works in __new__, where the class is passed on by hand.
# level: language
# needs: functions, classes, inheritance, builtin int, builtin super
# exercises: super_init_without_args
# since: 3.9
class C(int):
    def __new__(cls, n):
        return super().__new__(cls, n * 2)
print(C(4))
