# The constructor, update and setdefault do not call __setitem__.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, builtin dict
# exercises: dict_update
# since: 3.9
class D(dict):
    def __setitem__(self, key, value):
        print("hook")


d = D(a=1)
d.update(b=2)
d.setdefault("c", 3)
print(d)
