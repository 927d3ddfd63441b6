# With keys of one type, a __lt__ that declines is called again by the full protocol.
# level: detail
# needs: functions, classes, inheritance, builtin NotImplemented
# exercises: unsafe_object_compare
# since: 3.9
class K:
    def __lt__(self, other): print("lt"); return NotImplemented
    def __gt__(self, other): print("gt"); return False
class Other(K): pass
class Third(K): pass
for data in ([K(), K()], [Other(), Third()], [(K(),), (K(),)], [(0, K()), (0, K())]):
    data.sort()
    print()
