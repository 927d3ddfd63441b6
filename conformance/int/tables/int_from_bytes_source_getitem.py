# `int.from_bytes` accepts an object with only `__getitem__` as its source.
# level: language
# needs: functions, classes, builtin int
# exercises: int_from_bytes_impl
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [1, 2][index]
print(int.from_bytes(Items(), "big"))
