# return in finally replaces the body's value.
# level: language
# needs:
# exercises: codegen_unwind_fblock
# since:
def f():
    try:
        return print("evaluated")
    finally:
        return 2
print(f())
