# The namespace has __classcell__ only if a method needs it.
# level: detail
# needs: functions, keyword-arguments, classes, metaclasses, builtin super
# exercises: codegen_class_body
# since: 3.9
def meta(name, bases, ns):
    print("__classcell__" in ns)
class A(metaclass=meta):
    def f(self):
        pass
class B(metaclass=meta):
    def f(self):
        super
