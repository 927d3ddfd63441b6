# count goes on through items that a comparison appends.
# level: detail
# needs: functions, classes
# exercises: list_count_impl
# since: 3.9
class A:
    def __eq__(self, other):
        a.append(0)
        return False


a = [A(), A()]
print(a.count(0))
