# A subclass's __iter__ decides what list() and extend read.
# level: language
# needs:
# exercises: _list_extend
# since:
class A(list):
    def __iter__(self):
        return iter("x")


b = []
b.extend(A([1]))
print(list(A([1])), b)
