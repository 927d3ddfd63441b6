# A source that changes size while it is merged is an error.
# level: detail
# needs: functions, classes, exceptions, builtin RuntimeError
# exercises: dict_merge
# since: 3.9
class K:
    def __hash__(self): return 1
    def __eq__(self, other):
        source.clear()
        return False
source = {K(): 1, 2: 2}
try:
    {K(): 0}.update(source)
except RuntimeError as e:
    print(e)
