# When an operator fails, its temporary operands are freed from the right.
# level: detail
# needs:
# exercises: BINARY_OP
# since:
class T:
    def __init__(self, n):
        self.n = n
    def __del__(self):
        print("freed", self.n)
try:
    T("left") + T("right")
except TypeError:
    print("TypeError")
