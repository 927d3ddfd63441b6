# Items may stand in parentheses with a trailing comma.
# level: language
# needs: functions, variadic-parameters, classes, with
# exercises: with_stmt
# since: 3.9
class M:
    def __enter__(self):
        return 1
    def __exit__(self, *a):
        print("exit")
with (M() as a, M(), M() as b,):
    print(a, b)
with (M(), M()):
    pass
