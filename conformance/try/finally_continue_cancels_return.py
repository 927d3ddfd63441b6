# continue in finally cancels a pending return.
# level: language
# needs: functions, exceptions
# exercises: codegen_unwind_fblock
# since: 3.9
def f():
    for i in 1, 2:
        try:
            return i
        finally:
            continue
    return "end"
print(f())
