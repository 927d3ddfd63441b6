# A ** argument is read through keys() and __getitem__.
# level: language
# needs: functions, variadic-parameters, call-unpacking, classes
# exercises: DICT_MERGE
# since: 3.9
class M:
    def keys(self):
        return ["b", "a"]
    def __getitem__(self, k):
        return k + "!"
def f(a, **k):
    print(a, k)
f(**M())
