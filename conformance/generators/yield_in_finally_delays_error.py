# A yield in finally holds back the exception.
# level: language
# needs:
# exercises: codegen_try_finally
# since:
def g():
    try:
        raise KeyError
    finally:
        yield "cleanup"
it = g()
print(next(it))
try:
    next(it)
except KeyError:
    print("KeyError")
