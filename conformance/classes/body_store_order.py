# A class body stores its implicit names before and after its own.
# level: detail
# needs: functions, keyword-arguments, classes, metaclasses, annotations, type-parameters, builtin int, builtin list
# exercises: codegen_class_body
# since: 3.14
def meta(name, bases, ns):
    print(list(ns))
class C[T](metaclass=meta):
    "doc"
    x: int = 1
    def m(self):
        return __class__
