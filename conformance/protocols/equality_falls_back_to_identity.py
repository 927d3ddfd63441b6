# When both sides decline, == and != compare identity.
# level: language
# needs: functions, classes, builtin NotImplemented
# exercises: do_richcompare
# since: 3.9
class C:
    def __eq__(self, o):
        return NotImplemented
a, b = C(), C()
print(a == a, a == b, a != a, a != b)
