# After a bad keyword, the later keyword arguments are freed before the bound ones.
# level: detail
# needs: functions, keyword-arguments, classes, finalizers, exceptions, builtin TypeError
# exercises: initialize_locals
# since: 3.11
class M:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print(self.name)
def f(a, b):
    pass
try:
    f(M("bound"), wrong=M("wrong"), b=M("later"))
except TypeError:
    print("TypeError")
