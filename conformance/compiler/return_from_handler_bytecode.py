# A value that is returned from a handler is buried inside the handler's protected range.
# level: detail
# needs: functions, call-unpacking, exceptions, comprehensions, code-objects, import dis
# exercises: codegen_unwind_fblock
# since: 3.14
import dis
def f():
    try:
        pass
        g()
    except E as e:
        return g()
    except F:
        return g()
print(*[it.opname for it in dis.get_instructions(f)])
print(f.__code__.co_exceptiontable.hex())
