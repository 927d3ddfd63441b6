# `bytes.join` accepts an object with only `__getitem__` as its source.
# level: language
# needs:
# exercises: bytes_join_impl
# since:
class Items:
    def __getitem__(self, index):
        return [b"a", b"b"][index]
print(b"-".join(Items()))
