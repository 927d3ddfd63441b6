# A method of an unhashable object is hashable.
# level: language
# needs:
# exercises: method_hash
# since:
class L(list):
    def m(self):
        pass
x = L()
print(hash(x.m) == hash(x.m))
