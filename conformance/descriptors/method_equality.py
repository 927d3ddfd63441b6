# Bound methods are equal for the same function and the very same object.
# level: language
# needs: functions, classes
# exercises: method_richcompare
# since: 3.9
class C:
    def __eq__(self, o):
        return True
    def m(self):
        pass
    def n(self):
        pass
a, b = C(), C()
print(a.m == a.m, a.m == b.m, a.m == a.n, a.m != a.m)
