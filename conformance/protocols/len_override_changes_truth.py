# Overriding __len__ of a list changes its truth but not its iteration.
# level: language
# needs: functions, classes, inheritance, builtin bool, builtin list
# exercises: PyObject_IsTrue
# since: 3.9
class L(list):
    def __len__(self):
        return 0
x = L([1])
print(bool(x))
for item in x:
    print(item)
