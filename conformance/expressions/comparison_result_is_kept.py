# A rich comparison may return anything.
# level: language
# needs: functions, classes
# exercises: COMPARE_OP
# since: 3.9
class Vector:
    def __lt__(self, other):
        return "less"
print(Vector() < 1, 1 > Vector())
