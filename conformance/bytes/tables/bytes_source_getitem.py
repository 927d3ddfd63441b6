# `bytes` accepts an object with only `__getitem__` as its source.
# level: language
# needs:
# exercises: _PyBytes_FromIterator
# since:
class Items:
    def __getitem__(self, index):
        return [97, 98][index]
print(bytes(Items()))
