# A class body stores its implicit names before and after its own.
# level: detail
# needs:
# exercises: codegen_class_body
# since:
def meta(name, bases, ns):
    print(list(ns))
class C[T](metaclass=meta):
    "doc"
    x: int = 1
    def m(self):
        return __class__
