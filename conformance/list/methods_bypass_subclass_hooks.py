# Built-in methods do not call a subclass's append or __setitem__.
# level: language
# needs: functions, classes, inheritance, builtin list
# exercises: list_extend_impl
# since: 3.9
class A(list):
    def append(self, x):
        print("append")

    def __setitem__(self, i, x):
        print("setitem")


a = A([2])
a.extend([1])
a += [3]
a.sort()
a.reverse()
print(a)
