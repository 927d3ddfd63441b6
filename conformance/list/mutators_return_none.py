# Methods that change a list return None.
# level: language
# needs:
# exercises: list_append_impl
# since: 3.9
a = []
print(a.append(1), a.extend([2]), a.insert(0, 3), a.remove(1), a.sort(), a.reverse(), a.clear())
