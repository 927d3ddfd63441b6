# Strings, lists and None let a class on the right answer a comparison.
# level: language
# needs: functions, classes, floats
# exercises: do_richcompare
# since: 3.9
class C:
    def __gt__(self, o):
        return "gt"
    def __eq__(self, o):
        return "eq"
print("a" < C(), [] < C(), None == C(), 1.5 == C())
