# A method of an unhashable object is hashable.
# level: language
# needs: functions, classes, inheritance, builtin hash, builtin list
# exercises: method_hash
# since: 3.9
class L(list):
    def m(self):
        pass
x = L()
print(hash(x.m) == hash(x.m))
