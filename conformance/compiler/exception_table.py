# The table has an entry for each run of instructions that share a handler.
# level: detail
# needs: functions, exceptions, with, code-objects
# exercises: assemble_exception_table
# since: 3.14
def f():
    try:
        with a:
            if b:
                c
    except E as error:
        pass


print(f.__code__.co_exceptiontable.hex(" "), f.__code__.co_stacksize)
