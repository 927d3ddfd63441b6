# A class with only `__getitem__` is iterated until IndexError.
# level: language
# needs:
# exercises: iter_iternext
# since:
class Squares:
    def __getitem__(self, index):
        if index == 4:
            raise IndexError
        return index * index
for square in Squares():
    print(square)
