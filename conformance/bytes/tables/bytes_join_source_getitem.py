# `bytes.join` accepts an object with only `__getitem__` as its source.
# level: language
# needs: functions, classes, bytes
# exercises: bytes_join_impl
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [b"a", b"b"][index]
print(b"-".join(Items()))
