# An object that hashes and compares as a string finds that string's entry.
# level: language
# needs:
# exercises: compare_unicode_generic
# since:
class A:
    def __hash__(self):
        return hash("k")

    def __eq__(self, other):
        return other == "k"


d = {"k": 1}
d[A()] = 2
print(d, d[A()])
