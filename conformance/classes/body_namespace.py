# The class body runs in its own namespace, which functions in it do not see.
# level: language
# needs:
# exercises: builtin___build_class__
# since:
x = "global"
class C:
    x = x + " and class"
    def method(self):
        return x
print(C.x, C().method())
