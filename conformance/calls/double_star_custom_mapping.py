# A ** argument is read through keys() and __getitem__.
# level: language
# needs:
# exercises: DICT_MERGE
# since:
class M:
    def keys(self):
        return ["b", "a"]
    def __getitem__(self, k):
        return k + "!"
def f(a, **k):
    print(a, k)
f(**M())
