# `int.from_bytes` accepts an object with only `__getitem__` as its source.
# level: language
# needs:
# exercises: int_from_bytes_impl
# since:
class Items:
    def __getitem__(self, index):
        return [1, 2][index]
print(int.from_bytes(Items(), "big"))
