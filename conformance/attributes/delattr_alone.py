# __delattr__ handles del and leaves assignment as it was.
# level: language
# needs: functions, del, classes
# exercises: slot_tp_setattro
# since: 3.9
class C:
    def __delattr__(self, n):
        print("del", n)
c = C()
c.x = 1
del c.x, c.never
print(c.x)
