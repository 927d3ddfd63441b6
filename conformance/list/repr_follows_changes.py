# repr reads the length again after each item.
# level: detail
# needs: functions, classes, slices
# exercises: list_repr_impl
# since: 3.9
class A:
    def __repr__(self):
        a[1:] = ["new"]
        return "A"


a = [A(), 1, 2, 3]
print(a)
