# remove succeeds when the matching __eq__ has emptied the list.
# level: detail
# needs: functions, classes
# exercises: list_remove_impl
# since: 3.9
class A:
    def __eq__(self, other):
        a.clear()
        return True


a = [A(), 1]
a.remove(0)
print(a)
