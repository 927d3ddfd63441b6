# Items after the first match are not compared.
# level: language
# needs:
# exercises: list_contains
# since:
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
