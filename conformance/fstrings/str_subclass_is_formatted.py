# A subclass of str has its __format__ called.
# level: language
# needs: functions, classes, inheritance, f-strings, builtin str
# exercises: FORMAT_SIMPLE
# since: 3.9
class S(str):
    def __format__(self, spec):
        return "mine"
print(f"{S('x')}")
