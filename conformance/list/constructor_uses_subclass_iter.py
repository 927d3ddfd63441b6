# A subclass's __iter__ decides what list() and extend read.
# level: language
# needs: functions, classes, inheritance, builtin iter, builtin list
# exercises: _list_extend
# since: 3.9
class A(list):
    def __iter__(self):
        return iter("x")


b = []
b.extend(A([1]))
print(list(A([1])), b)
