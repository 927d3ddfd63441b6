# Calling KeyError is specialised as a built-in class, and calling MemoryError is not.
# level: detail
# needs: functions, keyword-arguments, comprehensions, import dis, builtin KeyError, builtin MemoryError, builtin range
# exercises: specialize_class_call
# since: 3.14
import dis
def make():
    return KeyError(), MemoryError()
for _ in range(5):
    make()
print([i.opname for i in dis.get_instructions(make, adaptive=True) if "CALL" in i.opname])
