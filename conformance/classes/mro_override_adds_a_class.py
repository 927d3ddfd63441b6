# A metaclass's mro() decides where attributes are found.
# level: language
# needs:
# exercises: mro_invoke
# since:
class Extra:
    x = 1
class M(type):
    def mro(cls):
        return [cls, Extra, object]
class C(metaclass=M):
    pass
print(C().x, issubclass(C, Extra), C.__bases__ == (object,))
