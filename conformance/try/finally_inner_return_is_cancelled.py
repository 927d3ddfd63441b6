# A return that is cancelled inside finally leaves the first return's value.
# level: language
# needs: functions, exceptions
# exercises: codegen_unwind_fblock
# since: 3.9
def f():
    try:
        return "first"
    finally:
        while True:
            try:
                return "second"
            finally:
                break
print(f())
