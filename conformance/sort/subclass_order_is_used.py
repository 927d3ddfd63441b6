# A subclass's __lt__ is not bypassed.
# level: language
# needs:
# exercises: list_sort_impl
# since:
class Down(int):
    def __lt__(self, other):
        return int(self) > int(other)


print(sorted([Down(1), Down(3), Down(2)]))
