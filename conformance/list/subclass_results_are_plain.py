# Slices, sums, products and copies of a subclass are plain lists.
# level: language
# needs: classes, inheritance, slices, builtin list, builtin type
# exercises: list_slice_subscript
# since: 3.9
class MyList(list):
    pass


a = MyList([1])
print(type(a[:]) is list, type(a + a) is list, type(a * 1) is list, type(a.copy()) is list)
a += [2]
print(type(a) is MyList)
