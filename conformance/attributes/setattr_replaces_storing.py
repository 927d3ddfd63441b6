# With __setattr__, nothing is stored unless it does so.
# level: language
# needs: functions, classes
# exercises: slot_tp_setattro
# since: 3.9
class C:
    def __setattr__(self, n, v):
        print(n, v)
c = C()
c.x = 1
print(c.__dict__)
