# < and == do not imply <=.
# level: language
# needs:
# exercises: do_richcompare
# since:
class C:
    def __lt__(self, o):
        return True
    def __eq__(self, o):
        return True
try:
    C() <= C()
except TypeError:
    print("TypeError")
