# A subclass compares and prints as a list.
# level: language
# needs:
# exercises: list_richcompare
# since:
class MyList(list):
    pass


print(MyList([1]) == [1], [0] < MyList([1]), MyList([1]))
