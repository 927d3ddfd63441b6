# The class body runs in its own namespace, which functions in it do not see.
x = "global"
class C:
    x = x + " and class"
    def method(self):
        return x
print(C.x, C().method())
