# A later item can use an earlier item's target.
# level: language
# needs: functions, variadic-parameters, classes, with
# exercises: codegen_with
# since: 3.9
class M:
    def __init__(self, n):
        self.n = n
    def __enter__(self):
        return self.n + 1
    def __exit__(self, *a):
        print("exit", self.n)
with M(0) as a, M(a) as b:
    print(a, b)
