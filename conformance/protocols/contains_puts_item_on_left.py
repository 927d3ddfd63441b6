# A search by iteration calls __eq__ on the container's item first.
# level: detail
# needs: functions, classes, builtin NotImplemented, builtin iter
# exercises: _PySequence_IterSearch
# since: 3.9
class E:
    def __init__(self, n):
        self.n = n
    def __eq__(self, o):
        print(self.n)
        return NotImplemented
print(E("needle") in iter([E("item")]))
