# Runs are merged as soon as the powers of their boundaries ask for it.
# level: detail
# needs: functions, classes, comprehensions, builtin abs, builtin enumerate, builtin range
# exercises: found_new_run, powerloop
# since: 3.11
class Item:
    def __init__(self, run, value):
        self.run, self.value = run, value
    def __lt__(self, other):
        if abs(self.value - other.value) < 50 and self.run != other.run and (self.run, other.run) not in met:
            met.append((self.run, other.run))
        return self.value < other.value
met = []
items = [Item(run, n) for run, size in enumerate([70, 64, 200, 66, 68, 300, 65]) for n in range(size)]
items.sort()
print(met)
