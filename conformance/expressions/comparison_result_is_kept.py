# A rich comparison may return anything.
class Vector:
    def __lt__(self, other):
        return "less"
print(Vector() < 1, 1 > Vector())
