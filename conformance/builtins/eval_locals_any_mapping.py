# The locals may be any mapping, and the globals must be a dict.
# level: language
# needs:
# exercises: LOAD_NAME
# since:
class M:
    def __getitem__(self, k):
        return k
print(eval("a + b", {}, M()))
try:
    eval("1", M())
except TypeError:
    print("TypeError")
try:
    eval("1", {}, 5)
except TypeError:
    print("TypeError")
