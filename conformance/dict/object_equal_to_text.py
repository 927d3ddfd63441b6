# An object that hashes and compares as a string finds that string's entry.
# level: language
# needs: functions, classes, builtin hash
# exercises: compare_unicode_generic
# since: 3.9
class A:
    def __hash__(self):
        return hash("k")

    def __eq__(self, other):
        return other == "k"


d = {"k": 1}
d[A()] = 2
print(d, d[A()])
