# The middle of a partition is the very object given.
# level: detail
# needs: classes, inheritance, builtin str
# exercises: partition
# since: 3.9
class MyStr(str):
    pass


sep = MyStr("-")
print("a-b".partition(sep)[1] is sep, "a-b".rpartition(sep)[1] is sep)
