# A copy or a union of a subclass is a plain dict.
# level: language
# needs: keyword-arguments, classes, inheritance, builtin dict, builtin type
# exercises: dict_copy_impl
# since: 3.9
class MyDict(dict):
    pass


d = MyDict(a=1)
print(type(d.copy()) is dict, type(d | {}) is dict, type({} | d) is dict)
