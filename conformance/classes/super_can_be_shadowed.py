# A global named super is called like any other.
# level: language
# needs: functions, classes, builtin globals, builtin int, builtin super
# exercises: can_optimize_super_call
# since: 3.9
class C:
    def m(self):
        return super().real
globals()["super"] = int
print(C().m())
