# NotImplemented from __ipow__ leads to __pow__ and __rpow__.
# level: language
# needs: functions, classes, builtin NotImplemented
# exercises: ternary_iop
# since: 3.10
class A:
    def __ipow__(self, o):
        return NotImplemented
    def __pow__(self, o):
        print("pow")
        return NotImplemented
class B:
    def __rpow__(self, o):
        return "rpow"
a = A()
a **= B()
print(a)
