# A subclass of int is searched by its own __eq__.
# level: language
# needs: functions, classes, inheritance, builtin int, builtin range
# exercises: range_contains
# since: 3.9
class A(int):
    def __eq__(self, other):
        return other == 2


print(A(99) in range(3), range(3).index(A(99)))
