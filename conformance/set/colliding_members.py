# Members with one hash stay apart, also after one is removed.
# level: language
# needs: functions, classes, inheritance, builtin int, builtin len, builtin map, builtin range, builtin set
# exercises: set_lookkey
# since: 3.9
class K(int):
    def __hash__(self):
        return 3


s = set(map(K, range(30)))
s.remove(K(0))
s.add(K(29))
print(len(s), K(29) in s, K(0) in s)
