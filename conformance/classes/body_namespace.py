# The class body runs in its own namespace, which functions in it do not see.
# level: language
# needs: functions, classes
# exercises: builtin___build_class__
# since: 3.9
x = "global"
class C:
    x = x + " and class"
    def method(self):
        return x
print(C.x, C().method())
