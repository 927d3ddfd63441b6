# The middle of a partition is the very object given.
# level: detail
# needs:
# exercises: partition
# since:
class MyStr(str):
    pass


sep = MyStr("-")
print("a-b".partition(sep)[1] is sep, "a-b".rpartition(sep)[1] is sep)
