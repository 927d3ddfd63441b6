# With *_ only the named items are fetched by index, and otherwise the subject is iterated.
# level: detail
# needs: functions, classes, inheritance, match, builtin iter, builtin list, builtin range
# exercises: codegen_match_inner
# since: 3.10
class L(list):
    def __getitem__(self, i):
        print("get", i)
        return i
    def __iter__(self):
        print("iter")
        return iter("abcde")
match L(range(5)):
    case [a, _, *_, b]:
        print(a, b)
match L(range(5)):
    case [a, *rest]:
        print(a)
match L(range(2)):
    case [_, _]:
        print("neither")
