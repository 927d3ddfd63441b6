# A global named super is called like any other.
# level: language
# needs:
# exercises: can_optimize_super_call
# since:
class C:
    def m(self):
        return super().real
globals()["super"] = int
print(C().m())
