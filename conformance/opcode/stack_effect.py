# The effect of an instruction on the stack can depend on its argument and on whether it jumps.
# level: detail
# needs: keyword-arguments, exceptions, import dis, builtin ValueError
# exercises: _opcode_stack_effect_impl
# since: 3.12
from dis import opmap, stack_effect
print(stack_effect(opmap["BUILD_TUPLE"], 3), stack_effect(opmap["CALL"], 2), stack_effect(opmap["FOR_ITER"], 0, jump=True))
try:
    stack_effect(opmap["NOP"], jump=1)
except ValueError as e:
    print(e)
