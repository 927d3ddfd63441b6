# return, break and continue in the body skip else.
# level: language
# needs: functions, exceptions, builtin KeyError
# exercises: codegen_try_except
# since: 3.9
def f():
    for i in 1, 2:
        try:
            if i == 1:
                continue
            return i
        except KeyError:
            pass
        else:
            print("else")
print(f())
