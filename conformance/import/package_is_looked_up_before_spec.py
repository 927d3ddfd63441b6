# A relative import looks in the globals for __package__ and then for __spec__.
# level: detail
# needs: functions, classes, exceptions, builtin KeyError, builtin __import__, builtin hash, builtin list
# exercises: resolve_name
# since: 3.9
class Key:
    def __init__(self, name):
        self.name = name
    def __hash__(self):
        return hash(self.name)
    def __eq__(self, other):
        seen[other] = None
        return False
seen = {}
try:
    __import__("x", {Key("__spec__"): 0, Key("__package__"): 0}, None, (), 1)
except KeyError:
    print(list(seen))
