# A loop calls __iter__ on the iterable and not again on the iterator.
# level: language
# needs: functions, classes, exceptions, builtin StopIteration
# exercises: GET_ITER
# since: 3.9
class Iterator:
    def __iter__(self):
        print("iterator")
        return self
    def __next__(self):
        raise StopIteration
class Iterable:
    def __iter__(self):
        print("iterable")
        return Iterator()
for x in Iterable():
    pass
