# Two locals that are loaded together are borrowed unless one outlives the block.
# level: detail
# needs: functions, comprehensions, import dis
# exercises: optimize_load_fast
# since: 3.14
import dis
def added(a, b):
    return a + b
def kept(a, b):
    c, d = a, b
    return c
for function in added, kept:
    print([it.opname for it in dis.get_instructions(function) if it.opname.startswith("LOAD")])
