# __iter__ may be a generator, giving a new pass each time.
# level: language
# needs: functions, classes, generators, builtin list
# exercises: slot_tp_iter
# since: 3.9
class C:
    def __iter__(self):
        yield 1
        yield 2
c = C()
print(list(c), list(c))
