# An attribute in the `__dict__` of a built-in type's instance is not specialised.
# level: detail
# needs: functions, keyword-arguments, comprehensions, import dis, builtin range
# exercises: specialize_dict_access
# since: 3.12
import dis
def touch(function):
    function.x = 1
    return function.x
for _ in range(100):
    touch(touch)
print([i.opname for i in dis.get_instructions(touch, adaptive=True) if "ATTR" in i.opname])
