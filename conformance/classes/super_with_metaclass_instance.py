# In a metaclass, super() treats the class as an instance.
# level: language
# needs:
# exercises: supercheck
# since:
class M(type):
    def __call__(cls):
        return [super().__call__()]
class C(metaclass=M):
    pass
print(type(C()[0]) is C)
