# A finaliser can keep its cycle alive, and does not run again.
# level: detail
# needs: functions, del, classes, finalizers, import gc
# exercises: handle_resurrected_objects
# since: 3.11
import gc
class C:
    def __del__(self):
        print("del")
        kept.append(self)
kept = []
gc.collect()
x = C(); x.me = x
other = []; other.append(other)
del x, other
print(gc.collect(), gc.is_finalized(kept[0]), kept[0].me is kept[0])
kept.clear()
print(gc.collect(), kept)
