# `__class__` and the members of built-in types that hold objects are loaded as slots.
# level: detail
# needs: functions, keyword-arguments, comprehensions, complex, import dis, builtin range, builtin slice
# exercises: descriptor_is_class, LOAD_ATTR_SLOT
# since: 3.13
import dis
def load(part, number):
    return part.start, part.__class__, number.real
for start in range(5):
    result = load(slice(start, 9), 1j)
print(result, [i.opname for i in dis.get_instructions(load, adaptive=True) if "ATTR" in i.opname])
