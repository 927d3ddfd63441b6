# When an except* clause raises, its name is deleted before the exception is collected.
# level: detail
# needs: functions, except-star, import dis, builtin KeyError
# exercises: codegen_try_star_except
# since: 3.14
import dis

def f():
    try:
        g()
    except* KeyError as e:
        g()

for instruction in dis.get_instructions(f):
    print(instruction.opname, instruction.arg)
