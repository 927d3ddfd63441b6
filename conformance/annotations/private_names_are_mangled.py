# The keys of __annotations__ are mangled.
# level: language
# needs: functions, classes, annotations
# exercises: codegen_argannotation
# since: 3.9
class C:
    __x: 1
    def m(self, __y: 2):
        pass
print(C.__annotations__, C.m.__annotations__)
