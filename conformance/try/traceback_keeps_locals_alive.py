# A failed call's locals live until the handler ends.
# level: detail
# needs:
# exercises: take_ownership
# since:
class T:
    def __del__(self):
        print("freed")
def f(t):
    raise KeyError
try:
    f(T())
except KeyError:
    print("handler")
print("after")
