# Classes go by name, and instances by their state.
# level: detail
# needs: classes, inheritance, slots, import pickle, builtin list
# exercises: save_reduce
# since: 3.12
import pickle
class Outer:
    class Slotted(list):
        __slots__ = "slot", "__dict__"
value = Outer.Slotted([1, 2])
value.slot, value.me = 3, value
for protocol in 2, 4:
    data = pickle.dumps(value, protocol)
    copy = pickle.loads(data)
    print(data, copy, copy.slot, copy.me is copy)
