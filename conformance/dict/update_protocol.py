# update() prefers keys(), and reads a subclass directly unless it has its own __iter__.
# level: detail
# needs: functions, keyword-arguments, display-unpacking, classes, inheritance, builtin dict, builtin iter
# exercises: dict_update_arg
# since: 3.9
class Plain(dict):
    def keys(self): print("keys"); return ["k"]
    def __getitem__(self, key): return "got"
class Iterating(Plain):
    def __iter__(self): return iter("i")
for source in (Plain(a=1), Iterating(a=1)):
    print(dict(source), {**source}, source.copy(), {} | source)
