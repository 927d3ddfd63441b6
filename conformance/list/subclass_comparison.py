# A subclass compares and prints as a list.
# level: language
# needs: classes, inheritance, builtin list
# exercises: list_richcompare
# since: 3.9
class MyList(list):
    pass


print(MyList([1]) == [1], [0] < MyList([1]), MyList([1]))
