# A loop uses the __iter__ of a list subclass and not its __getitem__.
# level: language
# needs: functions, classes, inheritance, builtin iter, builtin list
# exercises: GET_ITER
# since: 3.9
class A(list):
    def __iter__(self):
        return iter("i")
class B(list):
    def __getitem__(self, i):
        return "g"
for x in A([1]):
    print(x)
for x in B([1]):
    print(x)
