# else runs only when the body raised nothing, and before finally.
# level: language
# needs: exceptions, builtin ZeroDivisionError
# exercises: codegen_try_except
# since: 3.9
for n in 1, 0:
    try:
        1 // n
    except ZeroDivisionError:
        print("except")
    else:
        print("else")
    finally:
        print("finally")
