# A handled exception is freed as its handler ends.
# level: detail
# needs:
# exercises: POP_EXCEPT
# since:
class E(Exception):
    def __del__(self):
        print("freed")
try:
    raise E
except E:
    print("handler")
print("after")
