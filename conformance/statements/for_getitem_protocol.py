# A class with only `__getitem__` is iterated until IndexError.
# level: language
# needs: functions, classes, exceptions, builtin IndexError
# exercises: iter_iternext
# since: 3.9
class Squares:
    def __getitem__(self, index):
        if index == 4:
            raise IndexError
        return index * index
for square in Squares():
    print(square)
