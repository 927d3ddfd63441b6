# remove succeeds when the matching __eq__ has emptied the list.
# level: detail
# needs:
# exercises: list_remove_impl
# since:
class A:
    def __eq__(self, other):
        a.clear()
        return True


a = [A(), 1]
a.remove(0)
print(a)
