# Bases and keywords see the type parameters.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, multiple-inheritance, init-subclass, type-parameters, builtin list
# exercises: codegen_class
# since: 3.12
class Base:
    def __init_subclass__(cls, arg):
        print(arg.__name__)
class C[T](Base, list[T], arg=T):
    pass
print(C.__orig_bases__[1].__args__ == C.__type_params__)
