# Of thousands of objects, the oldest garbage is finalised first; what is reached late moves back.
# level: detail
# needs: functions, del, classes, finalizers, comprehensions, generator-expressions, slices, import gc, builtin enumerate, builtin len, builtin range, builtin sum, builtin type
# exercises: move_unreachable, finalize_garbage
# since: 3.9
import gc

gc.disable()
gc.collect()
finalised = []


class Node:
    def __init__(self, number):
        self.number = number
        self.cycle = self

    def __del__(self):
        finalised.append(self.number)


def summary(numbers):
    weighted = sum(place * number for place, number in enumerate(numbers))
    return len(numbers), numbers[:6], numbers[-6:], weighted


nodes = [Node(number) for number in range(15000)]
# Only a younger list leads to the survivors, and in another order.
kept = [nodes[step * 7 % 15000] for step in range(7000)]
del nodes
gc.collect()
print(summary(finalised))
print(summary([item.number for item in gc.get_objects() if type(item) is Node]))

finalised.clear()
del kept
gc.collect()
print(summary(finalised))
