# A list's subclass is a sequence, and a class with the same methods is not.
# level: language
# needs: functions, classes, inheritance, match, builtin list
# exercises: MATCH_SEQUENCE
# since: 3.10
class L(list):
    pass
class Duck:
    def __len__(self):
        return 1
    def __getitem__(self, i):
        return [1][i]
for v in L([1]), Duck():
    match v:
        case [1]:
            print("yes")
        case _:
            print("no")
