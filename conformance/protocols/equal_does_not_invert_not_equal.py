# __ne__ alone does not define ==.
# level: language
# needs:
# exercises: object_richcompare
# since:
class C:
    def __ne__(self, o):
        return False
print(C() == C(), C() != C())
