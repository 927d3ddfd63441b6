# A second def of a name in a class replaces the first, which an alias keeps.
# level: language
# needs: functions, classes
# exercises: type_new
# since: 3.9
class C:
    def m(self):
        return 1
    old = m
    def m(self):
        return 2
print(C().old(), C().m())
