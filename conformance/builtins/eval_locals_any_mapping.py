# The locals may be any mapping, and the globals must be a dict.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin eval
# exercises: LOAD_NAME
# since: 3.9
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
