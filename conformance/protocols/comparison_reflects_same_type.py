# A comparison is reflected even between objects of one type.
# level: language
# needs: functions, classes
# exercises: do_richcompare
# since: 3.9
class C:
    def __lt__(self, o):
        return self is b
a, b = C(), C()
print(a > b)
