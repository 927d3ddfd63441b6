# __missing__ may store into its dict, even recursively.
# level: language
# needs: functions, classes, inheritance, builtin dict, builtin len
# exercises: dict_subscript
# since: 3.9
class Fib(dict):
    def __missing__(self, n):
        self[n] = self[n - 1] + self[n - 2]
        return self[n]


d = Fib({0: 0, 1: 1})
print(d[50], len(d))
