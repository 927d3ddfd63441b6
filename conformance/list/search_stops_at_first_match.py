# Items after the first match are not compared.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError
# exercises: list_contains
# since: 3.9
class BadEq:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        raise ZeroDivisionError


a = [1, BadEq()]
print(1 in a, a.index(1))
try:
    a.count(1)
except ZeroDivisionError:
    print("ZeroDivisionError")
