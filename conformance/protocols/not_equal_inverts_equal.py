# The default != negates the truth of __eq__.
# level: language
# needs: functions, classes
# exercises: object_richcompare
# since: 3.9
class C:
    def __eq__(self, o):
        return o
print(C() != [], C() != "x")
