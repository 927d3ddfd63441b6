# == on one object that declines asks it twice, and != goes through __eq__ twice.
# level: detail
# needs: functions, classes, builtin NotImplemented
# exercises: do_richcompare
# since: 3.9
class C:
    def __eq__(self, o):
        print("eq")
        return NotImplemented
c = C()
print(c == c)
print(c != c)
