# Overriding __len__ of a list changes its truth but not its iteration.
# level: language
# needs:
# exercises: PyObject_IsTrue
# since:
class L(list):
    def __len__(self):
        return 0
x = L([1])
print(bool(x))
for item in x:
    print(item)
