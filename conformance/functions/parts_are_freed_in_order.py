# A function lets go of its module, defaults, docstring and closure in that order.
# level: detail
# needs: functions, default-arguments, keyword-only, classes, finalizers
# exercises: func_clear
# since: 3.9
class M:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print(self.name)
def make(cell):
    def f(a=M("default"), *, k=M("keyword default")):
        return cell
    f.__doc__ = M("doc")
    f.__module__ = M("module")
make(M("closure"))
