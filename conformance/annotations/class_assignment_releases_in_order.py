# Assigning a class's annotations releases those of its body before the cached ones.
# level: detail
# needs: functions, classes, finalizers
# exercises: type_set_annotations
# since: 3.14
class Loud:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print(self.name)
class A:
    __annotations__ = Loud("body")
    __annotations_cache__ = Loud("cache")
A.__annotations__ = {}
print("assigned")
