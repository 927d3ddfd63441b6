# A lookup starts again if a comparison has removed the key or resized the table.
# level: detail
# needs: functions, lambda, keyword-arguments, classes, builtin dict, builtin range
# exercises: _Py_dict_lookup
# since: 3.9
class K:
    def __hash__(self): return 1
    def __eq__(self, other):
        print("eq", end=" ")
        if actions:
            actions.pop()()
        return True
for action in (lambda: None, lambda: d.clear(), lambda: d.update(dict.fromkeys(range(2, 20))), lambda: d.popitem()):
    d, actions = {K(): "found"}, [action]
    print(d.get(K()))
