# A parenthesised and inside or tests its false operand again, except in a condition.
# level: detail
# needs:
# exercises: codegen_boolop
# since:
class F:
    def __bool__(self):
        print("bool")
        return False
x = (F() and 1) or 2
print("condition")
if (F() and 1) or 2:
    pass
