# A subclass of str has its __format__ called.
# level: language
# needs:
# exercises: FORMAT_SIMPLE
# since:
class S(str):
    def __format__(self, spec):
        return "mine"
print(f"{S('x')}")
