# str of a list shows the repr of its items.
# level: language
# needs: functions, classes
# exercises: list_repr
# since: 3.9
class A:
    def __str__(self):
        return "str"

    def __repr__(self):
        return "repr"


print([A(), "a"])
