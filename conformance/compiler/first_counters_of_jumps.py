# Backward and conditional jumps start with other counters than the instructions that specialise.
# level: detail
# needs: functions, keyword-arguments, import dis
# exercises: _PyCode_Quicken
# since: 3.14
import dis
def loop(x):
    while x:
        pass
for instruction in dis.get_instructions(loop, adaptive=True):
    if instruction.cache_info:
        print(instruction.opname, instruction.cache_info[0])
