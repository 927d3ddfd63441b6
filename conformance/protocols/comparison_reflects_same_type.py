# A comparison is reflected even between objects of one type.
# level: language
# needs:
# exercises: do_richcompare
# since:
class C:
    def __lt__(self, o):
        return self is b
a, b = C(), C()
print(a > b)
