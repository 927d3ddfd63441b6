# An instance of a subclass holds attributes beside a large value.
# level: language
# needs: classes, inheritance, big-ints, builtin int
# exercises: long_subtype_new
# since: 3.9
class MyInt(int):
    pass


n = MyInt(10**40)
n.tag = "t"
print(n, n.tag)
