# NotImplemented from a unary method is just a result.
# level: language
# needs:
# exercises: PyNumber_Negative
# since:
class C:
    def __neg__(self):
        return NotImplemented
print(-C() is NotImplemented)
