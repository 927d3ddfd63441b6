# Views and get read a subclass's entries directly.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, builtin dict, builtin list
# exercises: dict_items_impl
# since: 3.9
class D(dict):
    def __getitem__(self, key):
        return "hook"


d = D(a=1)
print(d["a"], d.get("a"), list(d.values()), list(d.items()))
