# Copying between dicts and sets does not hash the keys again.
# level: detail
# needs: functions, lambda, keyword-arguments, classes, builtin dict, builtin list, builtin set
# exercises: dict_dict_merge
# since: 3.9
class K:
    def __hash__(self):
        print("hash", end=" ")
        return 1
d = {K(): 1}
s = set(d)
for name, f in dict(copy=d.copy, fromkeys=lambda: dict.fromkeys(s), union=lambda: s | s, minus=lambda: s.difference(d),
                    equal=lambda: d == dict(d), listed=lambda: set(list(d)), keys=lambda: set(d.keys())).items():
    print(name, end=" ")
    f()
    print()
