# mro() must return classes.
# level: language
# needs:
# exercises: mro_check
# since:
class M(type):
    def mro(cls):
        return [cls, 1, object]
try:
    M("C", (), {})
except TypeError:
    print("TypeError")
