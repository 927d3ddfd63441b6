# A subclass's attributes are not its items.
# level: language
# needs: keyword-arguments, classes, inheritance, builtin dict
# exercises: dict_new
# since: 3.9
class MyDict(dict):
    pass


d = MyDict(a=1)
d.b = 2
print(d, d.__dict__, d == {"a": 1})
