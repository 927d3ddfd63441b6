# __del__ runs once even if it revives the object.
# level: detail
# needs: functions, classes, finalizers, builtin len
# exercises: slot_tp_finalize
# since: 3.9
class C:
    def __del__(self):
        print("del")
        kept.append(self)
kept = []
C()
print(len(kept))
kept.clear()
print(len(kept))
