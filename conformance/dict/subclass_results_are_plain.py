# A copy or a union of a subclass is a plain dict.
# level: language
# needs:
# exercises: dict_copy_impl
# since:
class MyDict(dict):
    pass


d = MyDict(a=1)
print(type(d.copy()) is dict, type(d | {}) is dict, type({} | d) is dict)
