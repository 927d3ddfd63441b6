# A generic class inherits from Generic.
# level: language
# needs: functions, classes, inheritance, type-parameters, builtin int, builtin list
# exercises: codegen_class
# since: 3.12
class Box[T](list[T]):
    def kind(self):
        return T
print(Box.__orig_bases__, Box().kind(), Box[int])
