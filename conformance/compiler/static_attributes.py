# A class lists, sorted, what the functions inside it assign on a variable called self.
# level: detail
# needs: functions, lambda, del, classes, comprehensions, builtin type
# exercises: _PyCompile_MaybeAddStaticAttributeToClass
# since: 3.13
class C:
    self = type("Namespace", (), {})
    self.in_body = 0

    def method(self, other):
        self.b, self.a = self.__c = other.d = self.e
        self.f += 1
        del self.g
        lambda: [0 for self.h in ()]


print(C.__static_attributes__)
