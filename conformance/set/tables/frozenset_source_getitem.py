# `frozenset` accepts an object with only `__getitem__` as its source.
# level: language
# needs:
# exercises: make_new_frozenset
# since:
class Items:
    def __getitem__(self, index):
        return [4, 4][index]
print(frozenset(Items()))
