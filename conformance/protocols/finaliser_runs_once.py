# __del__ runs once even if it revives the object.
# level: detail
# needs:
# exercises: slot_tp_finalize
# since:
class C:
    def __del__(self):
        print("del")
        kept.append(self)
kept = []
C()
print(len(kept))
kept.clear()
print(len(kept))
