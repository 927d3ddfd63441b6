# Arguments that cannot be bound are freed before the handler.
# level: detail
# needs:
# exercises: initialize_locals
# since:
class T:
    def __del__(self):
        print("freed")
def f(a):
    pass
try:
    f(T(), T(), z=T())
except TypeError:
    print("TypeError")
