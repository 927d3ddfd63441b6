# The table has an entry for each run of instructions that share a handler.
# level: detail
# needs:
# exercises: assemble_exception_table
# since:
def f():
    try:
        with a:
            if b:
                c
    except E as error:
        pass


print(f.__code__.co_exceptiontable.hex(" "), f.__code__.co_stacksize)
