# return in else or in a handler runs finally.
# level: language
# needs:
# exercises: codegen_try_finally
# since:
def f(n):
    try:
        1 // n
    except ZeroDivisionError:
        return "handler"
    else:
        return "else"
    finally:
        print("finally")
print(f(0))
print(f(1))
