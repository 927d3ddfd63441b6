# return runs nested finally clauses from the inside out.
# level: language
# needs: functions, exceptions
# exercises: codegen_unwind_fblock_stack
# since: 3.9
def f():
    try:
        for x in [1]:
            try:
                return x
            finally:
                print("inner")
    finally:
        print("outer")
print(f())
