# add() believes an equal key that has gone, and a lookup starts again.
# level: detail
# needs: functions, classes, sets, builtin getattr, builtin len
# exercises: set_add_entry
# since: 3.9
class K:
    def __hash__(self): return 1
    def __eq__(self, other):
        s.clear()
        return answer
for answer in (True, False):
    for name in ("add", "__contains__", "discard"):
        s = {K()}
        print(answer, name, getattr(s, name)(K()), len(s))
