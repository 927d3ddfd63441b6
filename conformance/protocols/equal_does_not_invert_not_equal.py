# __ne__ alone does not define ==.
# level: language
# needs: functions, classes
# exercises: object_richcompare
# since: 3.9
class C:
    def __ne__(self, o):
        return False
print(C() == C(), C() != C())
