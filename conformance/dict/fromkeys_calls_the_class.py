# fromkeys() fills whatever the class returns, through __setitem__.
# level: detail
# needs: functions, classes, inheritance, sets, builtin dict
# exercises: _PyDict_FromKeys
# since: 3.9
class Loud(dict):
    def __setitem__(self, key, value): print("set", key, value)
class Other(dict):
    def __new__(cls): return {"old": 0}
print(Loud.fromkeys("ab", 1), Other.fromkeys({"a": 1}), Other.fromkeys({2}, 3))
