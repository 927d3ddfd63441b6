# fromkeys() fills whatever the class returns, through __setitem__.
# level: detail
# needs:
# exercises: _PyDict_FromKeys
# since:
class Loud(dict):
    def __setitem__(self, key, value): print("set", key, value)
class Other(dict):
    def __new__(cls): return {"old": 0}
print(Loud.fromkeys("ab", 1), Other.fromkeys({"a": 1}), Other.fromkeys({2}, 3))
