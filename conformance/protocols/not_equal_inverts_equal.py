# The default != negates the truth of __eq__.
# level: language
# needs:
# exercises: object_richcompare
# since:
class C:
    def __eq__(self, o):
        return o
print(C() != [], C() != "x")
