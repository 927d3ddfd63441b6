# A handled exception is freed as its handler ends.
# level: detail
# needs: functions, classes, inheritance, finalizers, exceptions, builtin Exception
# exercises: POP_EXCEPT
# since: 3.9
class E(Exception):
    def __del__(self):
        print("freed")
try:
    raise E
except E:
    print("handler")
print("after")
