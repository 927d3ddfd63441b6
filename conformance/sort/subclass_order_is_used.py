# A subclass's __lt__ is not bypassed.
# level: language
# needs: functions, classes, inheritance, builtin int, builtin sorted
# exercises: list_sort_impl
# since: 3.9
class Down(int):
    def __lt__(self, other):
        return int(self) > int(other)


print(sorted([Down(1), Down(3), Down(2)]))
