# The namespace has __classcell__ only if a method needs it.
# level: language
# needs:
# exercises: codegen_class_body
# since:
def meta(name, bases, ns):
    print("__classcell__" in ns)
class A(metaclass=meta):
    def f(self):
        pass
class B(metaclass=meta):
    def f(self):
        super
