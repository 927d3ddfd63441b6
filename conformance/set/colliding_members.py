# Members with one hash stay apart, also after one is removed.
# level: language
# needs:
# exercises: set_lookkey
# since:
class K(int):
    def __hash__(self):
        return 3


s = set(map(K, range(30)))
s.remove(K(0))
s.add(K(29))
print(len(s), K(29) in s, K(0) in s)
