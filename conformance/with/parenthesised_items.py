# Items may stand in parentheses with a trailing comma.
# level: language
# needs:
# exercises: with_stmt
# since:
class M:
    def __enter__(self):
        return 1
    def __exit__(self, *a):
        print("exit")
with (M() as a, M(), M() as b,):
    print(a, b)
with (M(), M()):
    pass
