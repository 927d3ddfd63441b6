# Runs are found, reversed and extended by binary insertion in a fixed order.
# level: detail
# needs: functions, keyword-arguments, classes, comprehensions, f-strings, builtin map, builtin sorted
# exercises: count_run, binarysort
# since: 3.13
class K:
    def __init__(self, n): self.n = n
    def __lt__(self, other):
        print(f"{self.n}<{other.n}", end=" ")
        return self.n < other.n
for data in ("12345", "54321", "33211", "22213", "31425", "2214", "321456"):
    print([k.n for k in sorted(map(K, data))])
