# Views and get read a subclass's entries directly.
# level: language
# needs:
# exercises: dict_items_impl
# since:
class D(dict):
    def __getitem__(self, key):
        return "hook"


d = D(a=1)
print(d["a"], d.get("a"), list(d.values()), list(d.items()))
