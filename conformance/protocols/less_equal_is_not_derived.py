# < and == do not imply <=.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: do_richcompare
# since: 3.9
class C:
    def __lt__(self, o):
        return True
    def __eq__(self, o):
        return True
try:
    C() <= C()
except TypeError:
    print("TypeError")
