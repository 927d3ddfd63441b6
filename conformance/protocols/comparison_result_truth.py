# A condition tests the truth of a comparison's result.
# level: language
# needs: functions, classes
# exercises: COMPARE_OP
# since: 3.9
class R:
    def __bool__(self):
        print("bool")
        return False
class C:
    def __gt__(self, o):
        return R()
r = C() > 0
print("made")
if C() > 0:
    print("yes")
