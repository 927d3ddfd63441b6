# The expression of a return is still inside the try.
# level: language
# needs:
# exercises: codegen_return
# since:
def f():
    try:
        return 1 // 0
    except ZeroDivisionError:
        return "caught"
print(f())
