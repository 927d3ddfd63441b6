# A generic class inherits from Generic.
# level: language
# needs:
# exercises: codegen_class
# since:
class Box[T](list[T]):
    def kind(self):
        return T
print(Box.__orig_bases__, Box().kind(), Box[int])
