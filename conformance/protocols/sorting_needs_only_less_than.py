# sorted and min work with __lt__ alone, and max by reflection.
# level: language
# needs: functions, classes, builtin max, builtin min, builtin sorted
# exercises: builtin_sorted
# since: 3.9
class C:
    def __init__(self, n):
        self.n = n
    def __lt__(self, o):
        return self.n < o.n
xs = [C(2), C(3), C(1)]
print(sorted(xs)[0].n, min(xs).n, max(xs).n)
