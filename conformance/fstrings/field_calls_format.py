# A plain field calls __format__ with an empty specification.
# level: language
# needs: functions, classes, f-strings
# exercises: FORMAT_SIMPLE
# since: 3.9
class C:
    def __format__(self, spec):
        return "format" + spec
    def __str__(self):
        return "str"
print(f"{C()} {C():} {C()!s}")
