# count goes on through items that a comparison appends.
# level: detail
# needs:
# exercises: list_count_impl
# since:
class A:
    def __eq__(self, other):
        a.append(0)
        return False


a = [A(), A()]
print(a.count(0))
