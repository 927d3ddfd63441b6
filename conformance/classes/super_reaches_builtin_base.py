# super() finds the methods of a built-in base.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, builtin dict, builtin super
# exercises: do_super_lookup
# since: 3.9
class D(dict):
    def __init__(self):
        super().__init__(a=1)
    def __getitem__(self, k):
        return -super().__getitem__(k)
print(D()["a"], D().get("a"))
