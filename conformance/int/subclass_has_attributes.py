# An instance of a subclass holds attributes beside a large value.
# level: language
# needs:
# exercises: long_subtype_new
# since:
class MyInt(int):
    pass


n = MyInt(10**40)
n.tag = "t"
print(n, n.tag)
