# repr stops when a value's repr empties the dict.
# level: detail
# needs: functions, classes
# exercises: dict_repr_lock_held
# since: 3.9
class A:
    def __repr__(self):
        d.clear()
        return "A"


d = {1: A(), 2: 0}
print(d)
