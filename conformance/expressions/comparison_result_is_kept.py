# A rich comparison may return anything.
# level: language
# needs:
# exercises: COMPARE_OP
# since:
class Vector:
    def __lt__(self, other):
        return "less"
print(Vector() < 1, 1 > Vector())
